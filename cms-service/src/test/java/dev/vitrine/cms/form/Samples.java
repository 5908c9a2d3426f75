package dev.vitrine.cms.form;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Json;
import java.util.Locale;
import java.util.Map;

/** Forms and data for tests, in JSON with single quotes. */
final class Samples {
    static final Field PAGE = form("""
            {'type': 'object', 'required': ['title'], 'properties': {
              'title': {'type': 'string', 'maxLength': 5},
              'sections': {'type': 'array', 'items': {'oneOf': [
                {'type': 'object', 'title': 'Hero', 'properties': {'type': {'const': 'hero'}, 'title': {'type': 'string'},
                  'image': {'format': 'image'}}},
                {'type': 'object', 'title': 'Story', 'properties': {'type': {'const': 'text'}, 'html': {'format': 'html'}}}
              ]}}}}""");

    private Samples() {}

    static Field form(String schema) {
        return form(schema, Locale.ROOT);
    }

    static Field form(String schema, Locale locale) {
        var tree = Json.MAPPER.readTree(schema.replace('\'', '"'));
        return new SchemaReader(name -> name.equals("page") ? tree : null, locale).read("page", tree);
    }

    static Map<String, Object> data(String json) {
        return Json.readObject(json.replace('\'', '"').getBytes(UTF_8));
    }
}
