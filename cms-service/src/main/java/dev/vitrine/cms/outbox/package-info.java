/** Carries changes of pages, routes and assets from SQL to the store. */
@NullMarked
package dev.vitrine.cms.outbox;

import org.jspecify.annotations.NullMarked;
