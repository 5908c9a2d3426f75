package dev.vitrine.templating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A library in memory, which notes what it is asked for. The template that is compiled is named "page". */
final class Shelf implements Library {
    private static final JsonMapper JSON = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .build();

    final Map<String, String> templates = new LinkedHashMap<>();
    final Map<String, String> assets = new HashMap<>();
    final List<String> asked = new ArrayList<>();

    static Shelf of(String page) {
        return new Shelf().and("page", page);
    }

    static Map<String, Object> json(String text) {
        return JSON.readValue(text, new TypeReference<>() {});
    }

    Shelf and(String name, String source) {
        templates.put(name, source);
        return this;
    }

    Shelf asset(String path, String url) {
        assets.put(path, url);
        return this;
    }

    @Override
    public Optional<String> template(String name) {
        asked.add(name);
        return Optional.ofNullable(templates.get(name));
    }

    @Override
    public Optional<String> assetUrl(String path) {
        asked.add("asset " + path);
        return Optional.ofNullable(assets.get(path));
    }

    Plan compile() {
        return Plan.compile("page", this, TemplateLimits.DEFAULT);
    }

    Output output(Scope scope) {
        var out = new Output();
        compile().render(scope, out);
        return out;
    }

    String render(String data) {
        return output(Scope.of(json(data))).toString();
    }

    TemplateException refusal() {
        TemplateException refusal = catchThrowableOfType(TemplateException.class, this::compile);
        assertThat(refusal).as("the refusal to compile").isNotNull();
        return refusal;
    }

    /** Compiles, and returns why the render fails. */
    TemplateException failure(String data) {
        Plan plan = compile();
        TemplateException failure =
                catchThrowableOfType(TemplateException.class, () -> plan.render(Scope.of(json(data)), new Output()));
        assertThat(failure).as("the failure to render").isNotNull();
        return failure;
    }
}
