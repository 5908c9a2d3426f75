/** The catalogue and the page, made from a seed. */
@NullMarked
package dev.vitrine.bench.workload;

import org.jspecify.annotations.NullMarked;
