/** The control service: what SREs have set, and what the render nodes make of it. */
@NullMarked
package dev.vitrine.control;

import org.jspecify.annotations.NullMarked;
