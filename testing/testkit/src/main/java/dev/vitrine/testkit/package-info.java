/** Real servers for tests. */
@NullMarked
package dev.vitrine.testkit;

import org.jspecify.annotations.NullMarked;
