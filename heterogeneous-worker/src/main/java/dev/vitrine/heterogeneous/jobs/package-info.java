/** Long work that one copy does for all: refreshes, sweeps, rebuilds and replays. */
@NullMarked
package dev.vitrine.heterogeneous.jobs;

import org.jspecify.annotations.NullMarked;
