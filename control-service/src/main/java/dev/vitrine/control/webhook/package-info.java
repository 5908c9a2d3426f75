/** Telling other systems of publishes, aborted grays and takedowns. */
@NullMarked
package dev.vitrine.control.webhook;

import org.jspecify.annotations.NullMarked;
