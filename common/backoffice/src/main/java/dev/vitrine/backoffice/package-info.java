/** What the CMS and control share: one database, and the tokens that open their APIs. */
@NullMarked
package dev.vitrine.backoffice;

import org.jspecify.annotations.NullMarked;
