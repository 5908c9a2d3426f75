package dev.vitrine.cms.form;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what in a page's data goes against its form. What the form does not know is never a flaw. */
public final class Flaws {
    private static final int MAX = 200;
    private static final Pattern LINK =
            Pattern.compile("(?:[/#?]|https?://(?=[^/\\s])|mailto:|tel:)\\S*", Pattern.CASE_INSENSITIVE);

    /**
     * One value that goes against its field.
     *
     * @param pointer to the value, as a JSON Pointer
     * @param place the titles on the way to it
     * @param rule which was broken: {@code required}, {@code type}, {@code link}, {@code choice}, {@code minimum} and so on
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Flaw(
            String pointer,
            List<String> place,
            String rule,
            @Nullable BigDecimal limit) {}

    private final List<Flaw> found = new ArrayList<>();

    private Flaws() {}

    public static List<Flaw> in(Field form, Map<String, @Nullable Object> data) {
        var flaws = new Flaws();
        flaws.check(form, data, "", List.of());
        return List.copyOf(flaws.found);
    }

    private void check(Field field, @Nullable Object value, String pointer, List<String> place) {
        if (found.size() >= MAX) return;
        String rule = value == null || "".equals(value)
                ? field.bounds().required() ? "required" : null
                : brokenRule(field, value);
        if (rule != null) {
            BigDecimal limit = rule.startsWith("min") ? field.bounds().min() : null;
            found.add(new Flaw(
                    pointer,
                    place,
                    rule,
                    rule.startsWith("max") ? field.bounds().max() : limit));
        }
        if (value instanceof Map<?, ?> map && field.widget() != Widget.SECTIONS) {
            field.members()
                    .forEach((name, member) -> check(
                            member,
                            map.get(name),
                            pointer + "/" + name.replace("~", "~0").replace("/", "~1"),
                            Words.toMember(place, member, name)));
        } else if (value instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                if (field.fieldOf(list.get(i)) instanceof Field item)
                    check(item, list.get(i), pointer + "/" + i, Words.toItem(place, item, i));
            }
        }
    }

    private static @Nullable String brokenRule(Field field, Object value) {
        return switch (field.widget()) {
            case TEXT, LINES, HTML ->
                value instanceof String text
                        ? beyond(
                                field,
                                BigDecimal.valueOf(text.codePointCount(0, text.length())),
                                "minLength",
                                "maxLength")
                        : "type";
            case LINK ->
                value instanceof String link ? unless(LINK.matcher(link).matches(), "link") : "type";
            case DATE -> unless(parses(value, LocalDate::parse), "date");
            case TIME -> unless(parses(value, OffsetDateTime::parse), "date");
            case NUMBER, INTEGER -> {
                if (!(value instanceof Number)) yield "number";
                var number = new BigDecimal(value.toString());
                if (field.widget() == Widget.INTEGER
                        && number.stripTrailingZeros().scale() > 0) yield "integer";
                yield beyond(field, number, "minimum", "maximum");
            }
            case SWITCH -> unless(value instanceof Boolean, "type");
            case CHOICE ->
                unless(
                        field.choices().stream()
                                .anyMatch(choice -> choice.value().equals(value)),
                        "choice");
            case ASSET -> unless(value instanceof String || holds(value, Words.ASSET), "type");
            case IMAGE -> unless(holds(value, "url"), "type");
            case PRODUCT -> unless(holds(value, Words.PRODUCT), "type");
            case GROUP -> unless(value instanceof Map, "type");
            case LIST, SECTIONS ->
                value instanceof List<?> list
                        ? beyond(field, BigDecimal.valueOf(list.size()), "minItems", "maxItems")
                        : "type";
        };
    }

    private static @Nullable String beyond(Field field, BigDecimal measure, String tooLow, String tooHigh) {
        if (field.bounds().min() instanceof BigDecimal min && measure.compareTo(min) < 0) return tooLow;
        return field.bounds().max() instanceof BigDecimal max && measure.compareTo(max) > 0 ? tooHigh : null;
    }

    private static boolean holds(Object value, String name) {
        return value instanceof Map<?, ?> map && map.containsKey(name);
    }

    private static boolean parses(Object value, Consumer<String> parser) {
        try {
            parser.accept(value.toString());
            return true;
        } catch (DateTimeParseException _) {
            return false;
        }
    }

    private static @Nullable String unless(boolean holds, String rule) {
        return holds ? null : rule;
    }
}
