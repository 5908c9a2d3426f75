package dev.vitrine.catalog;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.model.Json;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.TemplateLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PageModelTest {
    private static final Schema SCHEMA = Schema.standard();
    private static final PageUrl ITEM = PageUrl.parse("/item/{product}.html");

    private final List<String> asked = new ArrayList<>();
    private final Map<String, Map<String, Object>> catalogue = Map.of(
            "product:a/b",
                    Map.of(
                            "id",
                            "a/b",
                            "title",
                            "Lamp",
                            "categoryId",
                            7,
                            "brandId",
                            "gone",
                            "shopId",
                            "s",
                            "intro",
                            "Long"),
            "product:off", Map.of("id", "off", "title", "Off", "onSale", false),
            "category:7", Map.of("id", "7", "name", "Light"));

    @Test
    void aProductIsJoinedWithJustWhatItsTemplateReads() {
        assertThat(render(ITEM, "a/b", "{}", "[[${product.title}]] [[${category.name}]] [[${brand == null}]]"))
                .hasValue("Lamp Light true");
        assertThat(asked).containsExactlyInAnyOrder("product:a/b basic", "category:7 basic", "brand:gone basic");
    }

    @Test
    void theIntroIsReadOnlyForATemplateThatShowsIt() {
        assertThat(render(ITEM, "a/b", "{}", "[[${product.intro}]]")).hasValue("Long");
    }

    @Test
    void thereIsNoModelWithoutTheProduct() {
        assertThat(render(ITEM, "absent", "{}", "x")).isEmpty();
    }

    @Test
    void cardsCarryTheirUrlAndThoseThatAreGoneOrOffTheShelfDropOut() {
        String data = """
                {"floor": [{"$product": "gone"}, {"$product": "a/b", "badge": "New"}, {"$product": "off"}], "hero": {"$product": "off"}}""";
        String source =
                "<i th:each='c : ${page.floor}'>[[${c.title}]] [[${c.url}]] [[${c.badge}]]</i>[[${page.hero == null}]]";

        assertThat(render(PageUrl.parse("/"), null, data, source)).hasValue("<i>Lamp /item/a%2Fb.html New</i>true");
    }

    @Test
    void aBadReferenceIsRefusedWithItsPlace() {
        assertThatThrownBy(() ->
                        render(PageUrl.parse("/"), null, "{\"floor\": [1, {\"$product\": []}]}", "[[${page.floor}]]"))
                .hasMessageContaining("/floor/1");
        assertThatThrownBy(() -> render(PageUrl.parse("/{thing}"), "1", "{}", "x"))
                .hasMessageContaining("no kind \"thing\"");
    }

    private Optional<String> render(PageUrl url, String id, String data, String source) {
        Plan plan = Plans.compile(new FrozenTemplate("t", Map.of("t", source), Map.of()), TemplateLimits.DEFAULT);
        Records records = (record, view) -> {
            asked.add(record + " " + view);
            return completedFuture(Optional.ofNullable(catalogue.get(record.toString()))
                    .map(found -> Json.readObject(
                            SCHEMA.kind(record.kind()).viewsOf(found).get(view))));
        };
        return new PageModel(SCHEMA, url, Json.readObject(data.getBytes(UTF_8)), plan)
                .scope(id, new PageModel.Setting(ITEM, Map.of()), records)
                .join()
                .map(scope -> {
                    var out = new Output();
                    plan.render(scope, out);
                    return out.toString();
                });
    }
}
