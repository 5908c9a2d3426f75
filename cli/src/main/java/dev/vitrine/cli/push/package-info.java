/** Loads a shop that is kept as a folder of files. */
@NullMarked
package dev.vitrine.cli.push;

import org.jspecify.annotations.NullMarked;
