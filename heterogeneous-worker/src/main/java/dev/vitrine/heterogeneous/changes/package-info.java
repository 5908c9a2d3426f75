/** The ways in which changes come in, beside Vitrine's own topics. */
@NullMarked
package dev.vitrine.heterogeneous.changes;

import org.jspecify.annotations.NullMarked;
