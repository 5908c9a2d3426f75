/** The store in a file, for running with nothing installed. */
@NullMarked
package dev.vitrine.store.embedded;

import org.jspecify.annotations.NullMarked;
