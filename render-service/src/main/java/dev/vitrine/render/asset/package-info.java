/** Styles, scripts, fonts and pictures. */
@NullMarked
package dev.vitrine.render.asset;

import org.jspecify.annotations.NullMarked;
