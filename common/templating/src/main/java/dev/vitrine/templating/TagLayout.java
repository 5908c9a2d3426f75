package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/**
 * Works out a tag's attributes, their order and the white space between them, as Thymeleaf would leave them. It needs
 * only each edit's {@link Edit.Outcome}, not its value, so the result serves every render with the same outcomes.
 */
record TagLayout(List<Markup.Attribute> attributes, String trailingSpace, List<Directive> directives) {
    /** A {@code th:*} attribute, with the edits that it makes. */
    record Directive(String name, List<Edit> edits) {}

    /** How an edit came out, and where its value is to be had. */
    record Result(Edit.Outcome outcome, Expr value) {}

    /** Part of an attribute's value. */
    private sealed interface Piece {}

    private record Written(String markup) implements Piece {}

    private record Computed(Expr value, Place place) implements Piece {}

    /** @param value null for an attribute without one */
    private record Cell(
            String space,
            String name,
            String operator,
            String quote,
            @Nullable List<Piece> value) {
        Cell after(String otherSpace) {
            return new Cell(otherSpace, name, operator, quote, value);
        }

        /** Thymeleaf would leave an unquoted attribute unquoted, and let a space in the data start another. */
        Cell holding(String newName, List<Piece> newValue) {
            return new Cell(space, newName, operator, quote.isEmpty() ? "\"" : quote, newValue);
        }
    }

    /** @param results one for each edit of each directive, in order */
    void write(List<Result> results, BlockBuilder out) {
        var cells = new ArrayList<Cell>();
        for (Markup.Attribute attribute : attributes) {
            List<Piece> value = attribute.value() == null ? null : List.of(new Written(attribute.value()));
            cells.add(new Cell(attribute.space(), attribute.name(), attribute.operator(), attribute.quote(), value));
        }
        int done = 0;
        for (Directive directive : directives) {
            apply(directive, results.subList(done, done + directive.edits.size()), cells);
            done += directive.edits.size();
        }
        for (Cell cell : cells) {
            out.text(cell.space + cell.name);
            if (cell.value == null) continue;
            out.text(cell.operator + cell.quote);
            if (SafeUrls.holdsUrl(cell.name)) writeUrl(cell.value, out);
            else writePieces(cell.value, out);
            out.text(cell.quote);
        }
        out.text(trailingSpace);
    }

    /** All of a directive's edits see the tag as it was before any. Then come the removals, then the settings. */
    private static void apply(Directive directive, List<Result> results, List<Cell> cells) {
        var removed = new ArrayList<String>();
        var settings = new ArrayList<Map.Entry<String, List<Piece>>>();
        for (int i = 0; i < results.size(); i++) {
            Edit edit = directive.edits.get(i);
            Result result = results.get(i);
            if (result.outcome == Edit.Outcome.PRESENT) {
                List<Piece> value = newValue(edit, result.value, cells);
                if (edit.kind().takesItsPlace() && indexOf(edit.target(), cells) < 0) {
                    int own = indexOf(directive.name, cells);
                    cells.set(own, cells.get(own).holding(edit.target(), value));
                    return;
                }
                settings.add(Map.entry(edit.target(), value));
            } else if (result.outcome == Edit.Outcome.ABSENT && !edit.kind().adds()) {
                removed.add(edit.target());
            }
        }
        removed.add(directive.name);
        for (String name : removed) remove(name, cells);
        for (var setting : settings) {
            int at = indexOf(setting.getKey(), cells);
            if (at < 0) cells.add(new Cell(" ", setting.getKey(), "=", "\"", setting.getValue()));
            else cells.set(at, cells.get(at).holding(setting.getKey(), setting.getValue()));
        }
    }

    private static List<Piece> newValue(Edit edit, Expr value, List<Cell> cells) {
        if (edit.kind() == Edit.Kind.BOOLEAN) return List.of(new Written(edit.target()));
        var computed = new Computed(value, edit.place());
        int at = edit.kind().adds() ? indexOf(edit.target(), cells) : -1;
        List<Piece> current = at < 0 ? null : cells.get(at).value;
        if (current == null || current.equals(List.of(new Written("")))) return List.of(computed);
        var joined = new ArrayList<>(current);
        if (edit.kind() == Edit.Kind.APPEND_WITH_SPACE) joined.add(new Written(" "));
        joined.add(edit.kind() == Edit.Kind.PREPEND ? 0 : joined.size(), computed);
        return List.copyOf(joined);
    }

    /** The next attribute moves up to where the removed one stood. */
    private static void remove(String name, List<Cell> cells) {
        int at = indexOf(name, cells);
        if (at < 0) return;
        Cell gone = cells.remove(at);
        if (at < cells.size()) cells.set(at, cells.get(at).after(gone.space));
    }

    private static int indexOf(String name, List<Cell> cells) {
        for (int i = 0; i < cells.size(); i++) {
            if (cells.get(i).name.equalsIgnoreCase(name)) return i;
        }
        return -1;
    }

    private static void writePieces(List<Piece> pieces, BlockBuilder out) {
        for (Piece piece : pieces) {
            switch (piece) {
                case Written(String markup) -> out.text(markup);
                case Computed(Expr value, Place place) -> out.escaped(value, place);
            }
        }
    }

    /** Checks the URL as a whole, unless the template's author wrote all of it, or enough to settle its scheme. */
    private static void writeUrl(List<Piece> pieces, BlockBuilder out) {
        var parts = new ArrayList<Expr>();
        Place place = null;
        for (Piece piece : pieces) {
            switch (piece) {
                case Written(String markup) -> parts.add(new Expr.Constant(HtmlEscape.unescapeHtml(markup)));
                case Computed computed -> {
                    parts.add(computed.value);
                    if (!(computed.value instanceof Expr.Constant)) place = computed.place;
                }
            }
        }
        if (place == null || SafeUrls.startsHarmless(parts.getFirst().prefix())) {
            writePieces(pieces, out);
        } else if (parts.size() == 1) {
            out.add(Op.url(parts.getFirst()), place);
        } else {
            var whole = new Expr.Concat(parts);
            BlockBuilder harmless = out.nested(place);
            writePieces(pieces, harmless);
            Op blocked = Op.raw(new Expr.Constant(SafeUrls.BLOCKED));
            out.add(Op.either(frame -> SafeUrls.isScript(whole.evaluate(frame)), blocked, harmless.build()), place);
        }
    }
}
