/** The CMS: templates, assets, pages, publishing and the built-in catalogue. */
@NullMarked
package dev.vitrine.cms;

import org.jspecify.annotations.NullMarked;
