/** Switches and flags. */
@NullMarked
package dev.vitrine.control.switches;

import org.jspecify.annotations.NullMarked;
