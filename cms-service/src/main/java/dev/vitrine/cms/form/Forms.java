package dev.vitrine.cms.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.JsonNode;

/** Each template's form. A form guides the editor, and is no part of a snapshot: changing one changes no page. */
@Service
public class Forms {
    public static final int MAX_BYTES = 256 << 10;

    private final FormMapper mapper;
    private final Templates templates;

    Forms(FormMapper mapper, Templates templates) {
        this.mapper = mapper;
        this.templates = templates;
    }

    /** Refuses a schema that the editor cannot draw, and one that would break a form that refers to it. */
    public void save(String name, String source) {
        if (!templates.exists(name)) throw Refusal.invalid("There is no template " + name + ". Save it first.");
        var _ = check(name, source);
        mapper.put(name, source);
    }

    /** What {@link #save} checks, and the form as it would be. */
    public Field check(String name, String source) {
        if (source.getBytes(UTF_8).length > MAX_BYTES) throw tooLarge();
        Map<String, Optional<JsonNode>> schemas = new HashMap<>(Map.of(name, Optional.of(parse(source))));
        Field form = read(name, schemas, Locale.ROOT).orElseThrow();
        requireOthersWhole(schemas);
        return form;
    }

    public void remove(String name) {
        requireOthersWhole(new HashMap<>(Map.of(name, Optional.empty())));
        mapper.remove(name);
    }

    public Optional<String> source(String name) {
        return Optional.ofNullable(mapper.source(name));
    }

    /** The templates that have a form. */
    public List<String> names() {
        return mapper.names();
    }

    /** The form that a template declares for its page's data, which is an object. */
    public Optional<Field> declared(String template, Locale locale) {
        return read(template, new HashMap<>(), locale).filter(form -> form.widget() == Widget.GROUP);
    }

    /** The declared form, or else one that fits the data. */
    public Field of(String template, Map<String, @Nullable Object> data, Locale locale) {
        return declared(template, locale).orElseGet(() -> InferredForm.of("", data));
    }

    /** See {@link RichText}. */
    public Map<String, @Nullable Object> sanitise(String template, Map<String, @Nullable Object> data) {
        return declared(template, Locale.ROOT)
                .map(form -> RichText.sanitise(form, data))
                .orElse(data);
    }

    static Refusal tooLarge() {
        return Refusal.tooLarge("A form can be at most " + MAX_BYTES + " bytes long.");
    }

    private void requireOthersWhole(Map<String, Optional<JsonNode>> schemas) {
        for (String other : mapper.referring()) {
            try {
                var _ = read(other, schemas, Locale.ROOT);
            } catch (Refusal broken) {
                throw Refusal.invalid("This would break the form of " + other + ". " + broken.getMessage());
            }
        }
    }

    private Optional<Field> read(String name, Map<String, Optional<JsonNode>> schemas, Locale locale) {
        Function<String, Optional<JsonNode>> load =
                used -> schemas.computeIfAbsent(used, _ -> source(used).map(Forms::parse));
        return load.apply(name)
                .map(schema -> new SchemaReader(used -> load.apply(used).orElse(null), locale).read(name, schema));
    }

    private static JsonNode parse(String source) {
        try {
            return Json.INPUT.readTree(source);
        } catch (JacksonException e) {
            Refusal refusal = Refusal.invalid("The form cannot be read as JSON: " + e.getOriginalMessage());
            if (e.getLocation() instanceof TokenStreamLocation place)
                refusal.with("line", place.getLineNr()).with("column", place.getColumnNr());
            throw refusal;
        }
    }
}
