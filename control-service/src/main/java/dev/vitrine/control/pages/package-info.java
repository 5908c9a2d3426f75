/** The CMS's pages and releases, read from its tables so that control works while the CMS is down. */
@NullMarked
package dev.vitrine.control.pages;

import org.jspecify.annotations.NullMarked;
