/** Compiles Thymeleaf source to a {@link dev.vitrine.templating.Plan}, which renders JSON values to UTF-8. */
@NullMarked
package dev.vitrine.templating;

import org.jspecify.annotations.NullMarked;
