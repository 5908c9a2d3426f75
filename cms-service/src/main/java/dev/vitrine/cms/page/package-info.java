/** Pages and their drafts, and what is published at each. */
@NullMarked
package dev.vitrine.cms.page;

import org.jspecify.annotations.NullMarked;
