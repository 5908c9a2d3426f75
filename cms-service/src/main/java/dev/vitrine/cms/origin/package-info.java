/** What the store should hold, for the outbox, the reconciler and render nodes. */
@NullMarked
package dev.vitrine.cms.origin;

import org.jspecify.annotations.NullMarked;
