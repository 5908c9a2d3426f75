/** The rules that SREs set, and what control and the render nodes say to each other. */
@NullMarked
package dev.vitrine.model.rules;

import org.jspecify.annotations.NullMarked;
