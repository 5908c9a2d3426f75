/** Asking every node what it would serve, for an SRE or for the receipt of a publish. */
@NullMarked
package dev.vitrine.control.explain;

import org.jspecify.annotations.NullMarked;
