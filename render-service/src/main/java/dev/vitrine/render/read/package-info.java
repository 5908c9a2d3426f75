/** The read chains, and the copies that a node holds of what they gave. */
@NullMarked
package dev.vitrine.render.read;

import org.jspecify.annotations.NullMarked;
