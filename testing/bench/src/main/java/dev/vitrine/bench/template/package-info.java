/** Times one template engine in a JVM of its own. */
@NullMarked
package dev.vitrine.bench.template;

import org.jspecify.annotations.NullMarked;
