package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Thymeleaf's rules for the white space between the turns of a {@code th:each}. */
final class LoopSpace {
    private static final Set<String> ON_LINES_OF_THEIR_OWN =
            Set.of(("address article aside audio blockquote canvas dd div dl dt "
                            + "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr li main nav noscript "
                            + "ol option output p pre section table tbody td tfoot th tr ul video")
                    .split(" "));

    private LoopSpace() {}

    /** In HTML, the white space before a block element is repeated with it. */
    static String between(Markup.Element element, @Nullable Markup previous) {
        return previous instanceof Markup.Text(String text, Place _)
                        && text.isBlank()
                        && ON_LINES_OF_THEIR_OWN.contains(element.name().toLowerCase(Locale.ROOT))
                ? text
                : "";
    }

    /**
     * In a script, where a loop's tags stand on lines of their own, the rest of the opening line is written only on
     * the first turn, and the start of the closing line only on the last.
     */
    static Markup.Element withEdges(Markup.Element element, int statusSlot) {
        var body = new ArrayList<>(element.body());
        if (body.isEmpty()
                || !(body.getFirst() instanceof Markup.Text first)
                || !(body.getLast() instanceof Markup.Text last)) {
            return element;
        }
        String head = first.text().substring(0, first.text().indexOf('\n') + 1);
        String tail = last.text().substring(last.text().lastIndexOf('\n') + 1);
        if (head.isEmpty() || !head.isBlank() || tail.length() == last.text().length() || !tail.isBlank())
            return element;

        body.set(
                body.size() - 1,
                new Markup.Text(last.text().substring(0, last.text().length() - tail.length()), last.place()));
        body.set(0, new Markup.Text(((Markup.Text) body.getFirst()).text().substring(head.length()), first.place()));
        body.addFirst(new Markup.LoopEdge(head, new Expr.Field(statusSlot, "first")));
        body.addLast(new Markup.LoopEdge(tail, new Expr.Field(statusSlot, "last")));
        return element.withBody(body);
    }
}
