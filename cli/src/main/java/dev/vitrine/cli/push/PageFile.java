package dev.vitrine.cli.push;

import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.node.ObjectNode;

/**
 * A file in {@code pages/}.
 *
 * @param draft its members but for {@code url}, as the CMS takes them
 */
record PageFile(ShopFile file, PageUrl url, ObjectNode draft) {
    static PageFile read(ShopFile file) {
        try {
            if (Json.INPUT.readTree(file.text()) instanceof ObjectNode page
                    && page.path("url").isString()
                    && page.path("template").isString()) {
                return new PageFile(file, PageUrl.parse(page.remove("url").asString()), page);
            }
        } catch (JacksonException e) {
            throw file.problem(e, 0);
        } catch (Refusal e) {
            throw file.problem(e.getMessage());
        }
        throw file.problem("A page is {\"url\": \"/…\", \"template\": \"…\", \"data\": {…}}.");
    }
}
