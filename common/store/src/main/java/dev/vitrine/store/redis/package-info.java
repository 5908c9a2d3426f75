/** The store on Redis. */
@NullMarked
package dev.vitrine.store.redis;

import org.jspecify.annotations.NullMarked;
