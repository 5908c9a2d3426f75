/** The shop port: HTTP on Netty. */
@NullMarked
package dev.vitrine.render.http;

import org.jspecify.annotations.NullMarked;
