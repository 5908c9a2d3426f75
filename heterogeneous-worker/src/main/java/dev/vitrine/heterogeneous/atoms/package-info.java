/** Writes what the sources say as atoms, and answers fetch-now. */
@NullMarked
package dev.vitrine.heterogeneous.atoms;

import org.jspecify.annotations.NullMarked;
