/** From a URL to a finished page. */
@NullMarked
package dev.vitrine.render.page;

import org.jspecify.annotations.NullMarked;
