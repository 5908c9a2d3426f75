/** Shares of visitors, rollouts in steps, and the guard that aborts a gray which fails. */
@NullMarked
package dev.vitrine.control.gray;

import org.jspecify.annotations.NullMarked;
