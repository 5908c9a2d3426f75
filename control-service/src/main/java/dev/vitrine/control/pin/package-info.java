/** Holding pages at a release, one by one or a whole release at once. */
@NullMarked
package dev.vitrine.control.pin;

import org.jspecify.annotations.NullMarked;
