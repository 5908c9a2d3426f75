/** Product files. {@link dev.vitrine.cms.files.Imports} picks a reader, which hands products and problems to an {@link dev.vitrine.cms.files.Import}. Every table is read through a {@link dev.vitrine.cms.files.Mapping}: Shopify's and WooCommerce's are built in. */
@NullMarked
package dev.vitrine.cms.files;

import org.jspecify.annotations.NullMarked;
