/** Compression of pages and assets. */
@NullMarked
package dev.vitrine.render.gzip;

import org.jspecify.annotations.NullMarked;
