/** The screens on which one page is edited, previewed, published and compared with its history. */
@NullMarked
package dev.vitrine.cms.editor;

import org.jspecify.annotations.NullMarked;
