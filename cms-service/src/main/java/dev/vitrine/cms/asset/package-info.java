/** Styles, scripts, fonts and images, under the hash of their content. */
@NullMarked
package dev.vitrine.cms.asset;

import org.jspecify.annotations.NullMarked;
