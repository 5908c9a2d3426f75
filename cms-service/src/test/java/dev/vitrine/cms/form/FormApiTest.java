package dev.vitrine.cms.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.cms.Shop;
import dev.vitrine.cms.TestCms.Answer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormApiTest {
    @ParameterizedTest
    @EnumSource
    void aFormSanitisesItsRichTextAndLeavesTheRest(Shop.Backend backend) {
        Shop shop = backend.shop();
        String name = template(shop);
        String schema = "{\"type\": \"object\", \"properties\": {\"html\": {\"format\": \"html\"}}}";
        form(shop, name, schema).ok();

        Answer saved = shop.draft(
                "/" + name, name, "{\"html\": \"<b>Hi</b><script>x()</script>\", \"other\": \"<i\", \"price\": 19.90}");

        assertThat(saved.ok().text()).contains("{\"html\":\"<b>Hi</b>\",\"other\":\"<i\",\"price\":19.90}");
        assertThat(shop.cms.get("/api/forms/" + name).ok().text()).isEqualTo(schema);
    }

    @Test
    void aFormThatAnotherRefersToCannotBeTakenFromUnderIt() {
        Shop shop = Shop.Backend.H2_AND_EMBEDDED.shop();
        String shared = template(shop);
        String user = template(shop);
        form(shop, shared, "{\"type\": \"object\", \"$defs\": {\"a\": {\"type\": \"string\"}}}")
                .ok();
        form(shop, user, "{\"$ref\": \"" + shared + "#/$defs/a\"}").ok();

        assertThat(form(shop, shared, "{\"type\": \"object\"}").problem(422))
                .contains("would break the form of " + user);
        assertThat(shop.cms.delete("/api/forms/" + shared).problem(422)).contains(user);

        shop.cms.delete("/api/forms/" + user).ok();
        shop.cms.delete("/api/forms/" + shared).ok();
        shop.cms.get("/api/forms/" + shared).problem(404);
    }

    @Test
    void brokenJsonIsRefusedAtItsLine() {
        Shop shop = Shop.Backend.H2_AND_EMBEDDED.shop();
        assertThat(form(shop, template(shop), "{\n\"type\" \"object\"}")
                        .expect(422)
                        .json()
                        .get("line")
                        .asInt())
                .isEqualTo(2);
    }

    private static String template(Shop shop) {
        String name = Shop.fresh("formed");
        shop.template(name, "<p th:utext=\"${page.html}\"></p>").ok();
        return name;
    }

    private static Answer form(Shop shop, String name, String schema) {
        return shop.cms.send("PUT", "/api/forms/" + name, "application/json", schema);
    }
}
