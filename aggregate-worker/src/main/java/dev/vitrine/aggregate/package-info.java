/** The aggregate worker: from atoms to views. */
@NullMarked
package dev.vitrine.aggregate;

import org.jspecify.annotations.NullMarked;
