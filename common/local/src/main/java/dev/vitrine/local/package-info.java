/** What the single jar and a local cluster share. */
@NullMarked
package dev.vitrine.local;

import org.jspecify.annotations.NullMarked;
