/** Catalogue records: their ids, the messages that name their changes, and the contract of a source. */
@NullMarked
package dev.vitrine.model.catalog;

import org.jspecify.annotations.NullMarked;
