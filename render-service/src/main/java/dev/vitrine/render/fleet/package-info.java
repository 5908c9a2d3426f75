/** What this node says to control and to SREs: its poll, explanations and overrides. */
@NullMarked
package dev.vitrine.render.fleet;

import org.jspecify.annotations.NullMarked;
