package dev.vitrine.templating;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.templatemode.TemplateMode;

/**
 * All that decides what a piece of markup compiles to. A fragment that is reached again in an equal environment is
 * recursive.
 *
 * @param locals the variables that the template itself has bound
 * @param mode the language of the markup: HTML, or that of an inlined text
 * @param inlining the language that {@code th:inline} has set for texts; null for none
 * @param switchOn the source of the nearest {@code th:switch}
 * @param templates where {@code ~{::selector}} looks, in order: this template, then those that led to it
 */
record Environment(
        Map<String, Shape> locals,
        TemplateMode mode,
        @Nullable TemplateMode inlining,
        @Nullable String switchOn,
        List<String> templates) {

    Environment binding(String name, Shape shape) {
        var bound = new HashMap<>(locals);
        bound.put(name, shape);
        return new Environment(bound, mode, inlining, switchOn, templates);
    }

    /** For a text that is parsed as a template of its own. */
    Environment inMode(TemplateMode language) {
        return new Environment(locals, language, language, switchOn, templates);
    }

    Environment inlining(@Nullable TemplateMode language) {
        return new Environment(locals, mode, language, switchOn, templates);
    }

    Environment switchingOn(String value) {
        return new Environment(locals, mode, inlining, value, templates);
    }

    Environment inTemplate(String template) {
        List<String> order = Stream.concat(Stream.of(template), templates.stream())
                .distinct()
                .toList();
        return new Environment(locals, mode, inlining, switchOn, order);
    }
}
