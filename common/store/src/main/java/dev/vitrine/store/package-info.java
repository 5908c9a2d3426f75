/** The store: hashes that only ever move forward, and a log of which ones changed. */
@NullMarked
package dev.vitrine.store;

import org.jspecify.annotations.NullMarked;
