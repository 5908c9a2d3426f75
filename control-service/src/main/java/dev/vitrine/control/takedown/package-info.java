/** URLs and products that must not be served. */
@NullMarked
package dev.vitrine.control.takedown;

import org.jspecify.annotations.NullMarked;
