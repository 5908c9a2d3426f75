/** The render service. */
@NullMarked
package dev.vitrine.render;

import org.jspecify.annotations.NullMarked;
