/**
 * Compiles Thymeleaf source to a {@link dev.vitrine.templating.Plan}, which renders JSON values to UTF-8.
 *
 * <p>Thymeleaf and SpEL only parse: {@code MarkupParser} and {@code Syntax} call them. The classes named
 * {@code …Compiler} turn their trees into {@code Block}s of constant bytes, {@code Op}s and {@code Expr}s, and refuse
 * whatever they do not know, so the compilers are the allow-list. A render runs those on a {@code Frame}, which counts
 * its steps. Where a rule here looks odd, it is Thymeleaf's or SpEL's: the tests compare bytes with the stock engine.
 */
@NullMarked
package dev.vitrine.templating;

import org.jspecify.annotations.NullMarked;
