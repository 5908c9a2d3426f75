package dev.vitrine.templating;

import java.util.Objects;

/** A position in a template's source. */
record Place(String template, int line, int column) {
    TemplateException error(String reason) {
        return new TemplateException(template, line, column, reason);
    }

    /** Gives a failure this place, unless it already has a closer one. */
    TemplateException locate(RuntimeException failure) {
        return switch (failure) {
            case TemplateException located -> located;
            case Fault.StepsSpent spent -> new OutOfSteps(template, line, column, spent.limit);
            default -> error(Objects.requireNonNullElseGet(failure.getMessage(), failure::toString));
        };
    }

    /** Where {@code text[to]} is, if {@code text[from]} is here. */
    Place after(String text, int from, int to) {
        int nextLine = line;
        int nextColumn = column;
        for (int i = from; i < to; i++) {
            if (text.charAt(i) == '\n') {
                nextLine++;
                nextColumn = 1;
            } else {
                nextColumn++;
            }
        }
        return new Place(template, nextLine, nextColumn);
    }
}
