/** The console's shell: what every screen shares. A feature's screens are in the feature's own package. */
@NullMarked
package dev.vitrine.cms.console;

import org.jspecify.annotations.NullMarked;
