/** Redirects, and moving a page to another URL. */
@NullMarked
package dev.vitrine.cms.redirect;

import org.jspecify.annotations.NullMarked;
