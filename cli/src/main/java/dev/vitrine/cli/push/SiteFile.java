package dev.vitrine.cli.push;

import dev.vitrine.model.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A file in {@code sites/}, whose name is the site's. */
record SiteFile(ShopFile file, JsonNode site) {
    static SiteFile read(ShopFile file) {
        try {
            return new SiteFile(file, Json.INPUT.readTree(file.text()));
        } catch (JacksonException e) {
            throw file.problem(e, 0);
        }
    }
}
