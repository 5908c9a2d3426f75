package dev.vitrine.cms.form;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Turns a JSON Schema into a {@link Field}. It takes the keywords that the editor can draw and check, and refuses the
 * others, so that no rule in a form is silently without effect.
 */
final class SchemaReader {
    private static final int MAX_FIELDS = 5000;
    private static final int MAX_DEPTH = 24;
    private static final String REF = "$ref";
    private static final Set<String> KEYWORDS = Set.of(("$schema $id $comment $defs $ref type format title description"
                    + " default examples properties required items oneOf enum const minimum maximum minLength maxLength"
                    + " minItems maxItems")
            .split(" "));
    private static final Map<String, Widget> FORMATS = Map.of(
            "textarea", Widget.LINES,
            "html", Widget.HTML,
            "uri-reference", Widget.LINK,
            "date", Widget.DATE,
            "date-time", Widget.TIME,
            "asset", Widget.ASSET,
            "image", Widget.IMAGE,
            "product", Widget.PRODUCT);

    /** A schema, and where it stands. */
    private record Place(String form, String pointer, JsonNode node) {
        Place child(String name) {
            return new Place(form, pointer + "/" + name, node.path(name));
        }

        List<Place> items() {
            if (!node.isMissingNode() && !node.isArray()) throw fault("it must be an array");
            return IntStream.range(0, node.size())
                    .mapToObj(i -> new Place(form, pointer + "/" + i, node.get(i)))
                    .toList();
        }

        Refusal fault(String cause) {
            return Refusal.invalid("The form of %s, at #%s: %s.".formatted(form, pointer, cause))
                    .with("pointer", pointer);
        }
    }

    /** A schema followed by those that it refers to. The first that has a keyword decides. */
    private record Chain(List<Place> places) {
        Place get(String keyword) {
            return places.stream()
                    .filter(place -> place.node.has(keyword))
                    .findFirst()
                    .orElse(places.getFirst())
                    .child(keyword);
        }

        boolean has(String keyword) {
            return !get(keyword).node.isMissingNode();
        }
    }

    private final Function<String, @Nullable JsonNode> forms;
    private final String language;
    private int fields;

    /** {@code forms} gives each template's schema. */
    SchemaReader(Function<String, @Nullable JsonNode> forms, Locale locale) {
        this.forms = forms;
        this.language = locale.getLanguage();
    }

    Field read(String name, JsonNode schema) {
        var root = new Place(name, "", schema);
        Field form = field(follow(root), name, false, 0);
        definitions(root).forEach(definition -> field(follow(definition), "", false, 1));
        return form;
    }

    private static List<Place> definitions(Place root) {
        Place all = root.child("$defs");
        return all.node.propertyNames().stream().map(all::child).toList();
    }

    private Field field(Chain schema, String name, boolean required, int depth) {
        Place place = schema.places.getFirst();
        if (depth > MAX_DEPTH) throw place.fault("fields nest over " + MAX_DEPTH + " deep, or contain themselves");
        if (++fields > MAX_FIELDS) throw place.fault("a form can have at most " + MAX_FIELDS + " fields");
        Widget widget = widget(schema);
        Map<String, Field> members = widget == Widget.SECTIONS ? kinds(schema, depth) : members(schema, depth);
        Field item = widget == Widget.LIST ? field(follow(schema.get("items")), "", false, depth + 1) : null;
        var bounds = switch (widget) {
            case NUMBER, INTEGER -> bounds(schema, required, "minimum", "maximum");
            case LIST, SECTIONS -> bounds(schema, required, "minItems", "maxItems");
            case ASSET -> new Field.Bounds(required, null, number(schema.get("x-width")));
            default -> bounds(schema, required, "minLength", "maxLength");
        };
        return new Field(
                widget,
                Objects.requireNonNullElse(text(schema, "title"), Words.titleOf(name)),
                text(schema, "description"),
                schema.has("default") ? value(schema.get("default")) : null,
                members,
                item,
                widget == Widget.CHOICE ? choices(schema) : List.of(),
                bounds);
    }

    private Widget widget(Chain schema) {
        if (schema.has("enum") || schema.has("oneOf") || schema.has("const")) return Widget.CHOICE;
        if (schema.has("format")) {
            Widget widget = FORMATS.get(string(schema.get("format")));
            if (widget != null) return widget;
            throw schema.get("format").fault("the formats are " + String.join(", ", new TreeSet<>(FORMATS.keySet())));
        }
        return switch (schema.has("type") ? string(schema.get("type")) : "") {
            case "string" -> Widget.TEXT;
            case "number" -> Widget.NUMBER;
            case "integer" -> Widget.INTEGER;
            case "boolean" -> Widget.SWITCH;
            case "object" -> Widget.GROUP;
            case "array" -> holdsSections(follow(schema.get("items"))) ? Widget.SECTIONS : Widget.LIST;
            default -> throw schema.get("type").fault("it must be string, number, integer, boolean, object or array");
        };
    }

    private boolean holdsSections(Chain items) {
        return items.get("oneOf").items().stream()
                .anyMatch(option -> follow(option).has("properties"));
    }

    private Map<String, Field> members(Chain schema, int depth) {
        Place properties = schema.get("properties");
        if (schema.has("properties") && !properties.node.isObject()) throw properties.fault("it must be an object");
        Set<String> required = new HashSet<>();
        for (Place name : schema.get("required").items()) {
            if (!properties.node.has(string(name))) throw name.fault("\"properties\" has no such name");
            required.add(string(name));
        }
        Map<String, Field> members = new LinkedHashMap<>();
        for (String name : properties.node.propertyNames()) {
            members.put(name, field(follow(properties.child(name)), name, required.contains(name), depth + 1));
        }
        return members;
    }

    private Map<String, Field> kinds(Chain list, int depth) {
        Map<String, Field> kinds = new LinkedHashMap<>();
        for (Place option : follow(list.get("items")).get("oneOf").items()) {
            Chain section = follow(option);
            JsonNode type = section.get("properties").node.path(Field.TYPE).path("const");
            if (!type.isString()) throw option.fault("a section needs the property \"type\": {\"const\": \"NAME\"}");
            if (kinds.put(type.asString(), field(section, type.asString(), false, depth + 1)) != null) {
                throw option.fault("another section has the type " + type);
            }
        }
        return kinds;
    }

    private List<Field.Choice> choices(Chain schema) {
        List<Field.Choice> choices = new ArrayList<>();
        if (schema.has("const")) choices.add(choice(schema.get("const"), null));
        schema.get("enum").items().forEach(option -> choices.add(choice(option, null)));
        for (Place option : schema.get("oneOf").items()) {
            Chain titled = follow(option);
            choices.add(choice(titled.get("const"), text(titled, "title")));
        }
        if (choices.isEmpty()) throw schema.places.getFirst().fault("there is nothing to choose from");
        return choices;
    }

    private static Field.Choice choice(Place option, @Nullable String title) {
        if (!option.node.isString() && !option.node.isNumber()) throw option.fault("a choice is a text or a number");
        return new Field.Choice(value(option), title != null ? title : option.node.asString());
    }

    private Chain follow(Place start) {
        List<Place> places = new ArrayList<>();
        for (Place place = start; ; place = target(place.child(REF))) {
            if (!(place.node instanceof ObjectNode)) throw place.fault("a schema, which is an object, must stand here");
            for (String keyword : place.node.propertyNames()) {
                if (!KEYWORDS.contains(keyword) && !keyword.startsWith("x-"))
                    throw place.child(keyword).fault("forms do not have the keyword \"" + keyword + "\"");
            }
            places.add(place);
            if (!place.node.has(REF)) return new Chain(places);
            if (places.size() > MAX_DEPTH) throw start.fault("its references go round in a circle");
        }
    }

    /** A reference is a template's name, a pointer such as {@code #/$defs/link}, or both. */
    private Place target(Place reference) {
        String[] parts = string(reference).split("#", 2);
        String form = parts[0].isEmpty() ? reference.form : parts[0];
        String pointer = parts.length > 1 ? parts[1] : "";
        JsonNode schema = forms.apply(form);
        if (schema == null) throw reference.fault("there is no form " + form + ". Save it first");
        if ((!pointer.isEmpty() && !pointer.startsWith("/"))
                || schema.at(pointer).isMissingNode())
            throw reference.fault("the form of " + form + " has nothing at #" + pointer);
        return new Place(form, pointer, schema.at(pointer));
    }

    /** A translation, in {@code x-title} or {@code x-description}, stands beside the text that it translates. */
    private @Nullable String text(Chain schema, String keyword) {
        for (Place place : schema.places) {
            Place translated = place.child("x-" + keyword).child(language);
            if (!translated.node.isMissingNode()) return string(translated);
            if (place.node.has(keyword)) return string(place.child(keyword));
        }
        return null;
    }

    private static Field.Bounds bounds(Chain schema, boolean required, String min, String max) {
        return new Field.Bounds(required, number(schema.get(min)), number(schema.get(max)));
    }

    private static @Nullable BigDecimal number(Place place) {
        if (place.node.isMissingNode()) return null;
        if (!place.node.isNumber()) throw place.fault("it must be a number");
        return place.node.decimalValue();
    }

    private static String string(Place place) {
        if (!place.node.isString()) throw place.fault("it must be a text");
        return place.node.asString();
    }

    private static Object value(Place place) {
        if (place.node.isNull()) throw place.fault("it cannot be null");
        return Json.MAPPER.treeToValue(place.node, Object.class);
    }
}
