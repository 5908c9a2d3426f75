/**
 * Product files. A format, such as {@link dev.vitrine.cms.files.ShopifyFormat}, reads a table and hands products and
 * problems to an {@link dev.vitrine.cms.files.Import}, which knows no format.
 */
@NullMarked
package dev.vitrine.cms.files;

import org.jspecify.annotations.NullMarked;
