/** The numbered set of rules, in SQL and in memory, and its history. */
@NullMarked
package dev.vitrine.control.rules;

import org.jspecify.annotations.NullMarked;
