/** {@code bin/bench}. */
@NullMarked
package dev.vitrine.bench;

import org.jspecify.annotations.NullMarked;
