/** What benchmarks run on: the cluster, its content and the peers. */
@NullMarked
package dev.vitrine.bench.rig;

import org.jspecify.annotations.NullMarked;
