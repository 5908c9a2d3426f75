/** What the pages under one host or path prefix share. */
@NullMarked
package dev.vitrine.cms.site;

import org.jspecify.annotations.NullMarked;
