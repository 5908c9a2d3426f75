/** Pages: their URLs, snapshots and assets. */
@NullMarked
package dev.vitrine.model.page;

import org.jspecify.annotations.NullMarked;
