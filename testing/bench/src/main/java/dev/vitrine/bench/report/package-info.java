/** Figures, and the table of them. */
@NullMarked
package dev.vitrine.bench.report;

import org.jspecify.annotations.NullMarked;
