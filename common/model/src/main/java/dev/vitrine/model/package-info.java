/** Values that every service shares. */
@NullMarked
package dev.vitrine.model;

import org.jspecify.annotations.NullMarked;
