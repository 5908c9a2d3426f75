/** Reads records where they live: the built-in catalogue, and a shop's own services and databases. */
@NullMarked
package dev.vitrine.heterogeneous.source;

import org.jspecify.annotations.NullMarked;
