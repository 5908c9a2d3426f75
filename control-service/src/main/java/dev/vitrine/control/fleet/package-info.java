/** The render nodes: their polls, their state, and whether a change has reached them. */
@NullMarked
package dev.vitrine.control.fleet;

import org.jspecify.annotations.NullMarked;
