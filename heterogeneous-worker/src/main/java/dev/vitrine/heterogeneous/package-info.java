/** The heterogeneous worker: from a change message to atoms. */
@NullMarked
package dev.vitrine.heterogeneous;

import org.jspecify.annotations.NullMarked;
