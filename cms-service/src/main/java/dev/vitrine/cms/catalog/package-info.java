/** The built-in catalogue: its records, the outbox that announces their changes, and the source that workers read. */
@NullMarked
package dev.vitrine.cms.catalog;

import org.jspecify.annotations.NullMarked;
