/** The rules that are in force on this node. */
@NullMarked
package dev.vitrine.render.rules;

import org.jspecify.annotations.NullMarked;
