package dev.vitrine.cms.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.exc.UnexpectedEndOfInputException;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.databind.JsonNode;

/**
 * A JSON object, cut into its fields but no further: each value stays the text that it was sent as. The catalogue
 * looks inside very few fields, so this saves building and writing a tree, and no number can lose a digit.
 */
public final class Fields {
    /** Written out, a number with a larger exponent would fill a page. */
    private static final int MAX_SCALE = 1000;

    private final Map<String, String> values = new LinkedHashMap<>();

    /** Reads what a person sent, and refuses whatever a later reader could not read or would read differently. */
    public static Fields checked(String json) {
        char[] text = json.toCharArray();
        try (JsonParser parser = Json.INPUT.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw Refusal.invalid("A record must be one JSON object, such as {\"id\": \"1\"}.");
            }
            boolean surrogates = json.contains("\\ud") || json.contains("\\uD");
            Fields fields = cut(json, parser, true, surrogates);
            if (parser.nextToken() != null) throw Refusal.invalid("More follows after the record's closing brace.");
            return fields;
        } catch (JacksonException e) {
            throw refusalOf(e);
        }
    }

    /** Reads what has been checked before. */
    static Fields of(byte[] json) {
        return of(new String(json, UTF_8));
    }

    public static Fields of(String json) {
        try (JsonParser parser = Json.MAPPER.createParser(json.toCharArray())) {
            parser.nextToken();
            return cut(json, parser, false, false);
        }
    }

    private static Fields cut(String json, JsonParser parser, boolean check, boolean surrogates) {
        var fields = new Fields();
        while (parser.nextToken() == JsonToken.PROPERTY_NAME) {
            if (surrogates) checkText(parser.getString());
            String name = parser.currentName();
            JsonToken token = parser.nextToken();
            int start = (int) parser.currentTokenLocation().getCharOffset();
            if (check) checkValue(parser, surrogates);
            else parser.skipChildren();
            parser.finishToken();
            int end = token.isStructStart() || token == JsonToken.VALUE_STRING
                    ? (int) parser.currentLocation().getCharOffset()
                    : start + parser.getStringLength();
            fields.values.put(name, json.substring(start, end));
        }
        return fields;
    }

    private static void checkValue(JsonParser parser, boolean surrogates) {
        int depth = 0;
        for (JsonToken token = parser.currentToken(); ; token = parser.nextToken()) {
            switch (token) {
                case START_OBJECT, START_ARRAY -> depth++;
                case END_OBJECT, END_ARRAY -> depth--;
                case VALUE_NUMBER_FLOAT -> checkNumber(parser.getString());
                case VALUE_STRING, PROPERTY_NAME -> {
                    if (surrogates) checkText(parser.getString());
                }
                default -> {}
            }
            if (depth == 0) return;
        }
    }

    private static void checkNumber(String number) {
        try {
            if (Math.abs((long) new BigDecimal(number).scale()) <= MAX_SCALE) return;
        } catch (NumberFormatException _) {
            // The exponent does not even fit in an int.
        }
        throw Refusal.invalid("The exponent of " + number + " is too large.");
    }

    private static void checkText(String text) {
        if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
            throw Refusal.invalid("A text holds half of a surrogate pair, as when an emoji is cut in two.");
        }
    }

    public static Refusal refusalOf(JacksonException e) {
        Refusal refusal = Refusal.invalid(
                switch (e) {
                    case UnexpectedEndOfInputException _ -> "The record ends before its closing brace.";
                    case StreamConstraintsException _ -> e.getOriginalMessage().replaceFirst(", from `.*`", "") + ".";
                    default -> "This is not valid JSON: " + e.getOriginalMessage();
                });
        if (e.getLocation() instanceof TokenStreamLocation place && place.getLineNr() > 0) {
            refusal.with("line", place.getLineNr()).with("column", place.getColumnNr());
        }
        return refusal;
    }

    /** The same value with no white space and one spelling for each string. Numbers keep theirs. */
    static String compact(String json) {
        return compact(json, _ -> true);
    }

    /** With only the fields, at any depth, whose names are wanted. */
    public static String compact(String json, Predicate<String> wanted) {
        var text = new StringWriter();
        try (JsonParser parser = Json.MAPPER.createParser(json);
                JsonGenerator out = Json.MAPPER.createGenerator(text)) {
            while (parser.nextToken() instanceof JsonToken token) {
                if (token != JsonToken.PROPERTY_NAME || wanted.test(parser.currentName())) {
                    copyToken(parser, out);
                } else {
                    parser.nextToken();
                    parser.skipChildren();
                }
            }
        }
        return text.toString();
    }

    /** A number keeps its spelling. */
    public static void copyToken(JsonParser parser, JsonGenerator out) {
        if (parser.currentToken().isNumeric()) out.writeNumber(parser.getString());
        else out.copyCurrentEvent(parser);
    }

    /** The field's JSON, or nothing. */
    public String raw(String name) {
        return values.getOrDefault(name, "");
    }

    public void put(String name, Object value) {
        values.put(
                name,
                value instanceof BigDecimal number ? number.toPlainString() : Json.MAPPER.writeValueAsString(value));
    }

    public void remove(String name) {
        values.remove(name);
    }

    /** Takes each of the other's fields just as it is. */
    Fields set(Fields other) {
        values.putAll(other.values);
        return this;
    }

    public boolean has(String name) {
        return values.get(name) instanceof String value && !value.equals("null");
    }

    /** The field's text, or null if it is anything but a string. */
    public @Nullable String text(String name) {
        String value = values.get(name);
        if (value == null || !value.startsWith("\"")) return null;
        return value.indexOf('\\') < 0
                ? value.substring(1, value.length() - 1)
                : Json.MAPPER.readValue(value, String.class);
    }

    /** The field's value, or a missing node. */
    public JsonNode tree(String name) {
        return values.get(name) instanceof String value ? Json.MAPPER.readTree(value) : Json.MAPPER.missingNode();
    }

    void putText(String name, String text) {
        var json = new StringBuilder(text.length() + 2);
        quote(text, json);
        values.put(name, json.toString());
    }

    public void turnNumberIntoText(String name) {
        if (values.get(name) instanceof String value && (value.startsWith("-") || Character.isDigit(value.charAt(0)))) {
            putText(name, value);
        }
    }

    /** Applies a JSON merge patch (RFC 7396). */
    Fields patch(Fields patch) {
        patch.values.forEach((name, value) -> {
            if (value.equals("null")) {
                values.remove(name);
            } else if (value.startsWith("{")) {
                Fields inner = values.get(name) instanceof String old && old.startsWith("{") ? of(old) : new Fields();
                values.put(name, inner.patch(of(value)).json());
            } else {
                values.put(name, value);
            }
        });
        return this;
    }

    /** Adds the other's fields where this has none. */
    public Fields fill(Fields other) {
        other.values.forEach(values::putIfAbsent);
        return this;
    }

    /** The names of the fields that differ by more than their spelling. */
    Set<String> differences(Fields other) {
        Set<String> names = new LinkedHashSet<>(values.keySet());
        names.addAll(other.values.keySet());
        names.removeIf(name -> values.get(name) instanceof String mine
                && other.values.get(name) instanceof String theirs
                && (mine.equals(theirs) || compact(mine).equals(compact(theirs))));
        return names;
    }

    Fields only(Predicate<String> wanted) {
        values.keySet().removeIf(wanted.negate());
        return this;
    }

    byte[] bytes() {
        return json().getBytes(UTF_8);
    }

    public String json() {
        int size = 2;
        for (var field : values.entrySet())
            size += field.getKey().length() + field.getValue().length() + 4;
        var json = new StringBuilder(size).append('{');
        values.forEach((name, value) -> {
            if (json.length() > 1) json.append(',');
            quote(name, json);
            json.append(':').append(value);
        });
        return json.append('}').toString();
    }

    private static void quote(String text, StringBuilder json) {
        JsonStringEncoder.getInstance().quoteAsString(text, json.append('"'));
        json.append('"');
    }
}
