/** Loads servers, and reads what that costs their processes. */
@NullMarked
package dev.vitrine.bench.load;

import org.jspecify.annotations.NullMarked;
