/** Freezing a draft, trying it, and putting it on a channel. */
@NullMarked
package dev.vitrine.cms.publish;

import org.jspecify.annotations.NullMarked;
