package dev.vitrine.templating;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.templatemode.TemplateMode;
import org.thymeleaf.util.EscapedAttributeUtils;

/** A parsed template. Thymeleaf's parser has already turned {@code [[…]]} in text into {@code th:block} elements. */
sealed interface Markup {
    record Text(String text, Place place) implements Markup {}

    /** A comment or a CDATA section: its content may hold inlined expressions. */
    record Wrapped(String opening, String content, String closing, Place place) implements Markup {}

    /** A doctype, a processing instruction, or a closing tag that closes nothing. */
    record Verbatim(String text) implements Markup {}

    /** A fragment's markup, in the place where it is inserted. */
    record Included(List<Markup> nodes) implements Markup {}

    /** White space that a loop in a script writes only when its status has the property, "first" or "last". */
    record LoopEdge(String text, Expr onlyIf) implements Markup {}

    /**
     * An element with all that is in it.
     *
     * @param directives the {@code th:*} attributes, by their names in lower case without the prefix
     * @param trailingSpace what stands between the last attribute and the end of the tag
     * @param end {@code >} or {@code />}
     * @param children null if the element is one tag, such as {@code <br>} or {@code <div/>}
     * @param closingTag empty if the source leaves it out
     */
    record Element(
            String name,
            boolean isBlock,
            List<Attribute> attributes,
            Map<String, Attribute> directives,
            String trailingSpace,
            String end,
            @Nullable List<Markup> children,
            String closingTag,
            Place place)
            implements Markup {

        /** With this body, for which a lone tag becomes a pair. */
        Element withBody(List<Markup> body) {
            return withBody(body, children == null ? "</" + name + ">" : closingTag);
        }

        Element withBody(List<Markup> body, String closing) {
            return new Element(name, isBlock, attributes, directives, trailingSpace, ">", body, closing, place);
        }

        /** With an empty body, if it has one at all. */
        Element emptied() {
            return children == null ? this : withBody(List.of());
        }

        List<Markup> body() {
            return children == null ? List.of() : children;
        }

        @Nullable
        Attribute directive(String directive) {
            return directives.get(directive);
        }
    }

    /**
     * An attribute as it is written.
     *
     * @param space the white space before it
     * @param value as written, or null if there is none
     * @param quote empty if the value has none
     * @param directive for {@code th:text} or {@code data-th-text}, "text"
     */
    record Attribute(
            String space,
            String name,
            String operator,
            String quote,
            @Nullable String value,
            @Nullable String directive,
            Place place) {

        /** The value, with the character references or escapes of its language resolved. */
        String source(TemplateMode mode) {
            if (value == null || value.isBlank()) throw place.error(name + " needs a value");
            return EscapedAttributeUtils.unescapeAttribute(mode, value);
        }
    }
}
