/** The Kafka topics, and how services send to and consume them. */
@NullMarked
package dev.vitrine.lanes;

import org.jspecify.annotations.NullMarked;
