/** The schema, aggregation, and the one function from a snapshot and records to a template's model. */
@NullMarked
package dev.vitrine.catalog;

import org.jspecify.annotations.NullMarked;
