/** A Kafka broker inside the calling JVM. */
@NullMarked
package dev.vitrine.broker;

import org.jspecify.annotations.NullMarked;
