/** The benchmarks, one class each. */
@NullMarked
package dev.vitrine.bench.cases;

import org.jspecify.annotations.NullMarked;
