/** Every service in one JVM. */
@NullMarked
package dev.vitrine.standalone;

import org.jspecify.annotations.NullMarked;
