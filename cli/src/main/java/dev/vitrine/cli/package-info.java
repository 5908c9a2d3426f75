/** The command line. It uses the public APIs alone, and each command has a package of its own. */
@NullMarked
package dev.vitrine.cli;

import org.jspecify.annotations.NullMarked;
