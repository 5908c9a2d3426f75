package dev.vitrine.system;

import static dev.vitrine.system.Shop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** From a shop's file, through Kafka and both workers, to its pages. */
class ProductPagesTest {
    private static final String EXPORT = """
            Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Price,Image Src,Cost per item,Status
            oak-stool,Oak Stool & Cushion,"<p>Solid oak.</p><script>steal()</script>",Northwood,Seating,true,Size,Low,ST-1,49.90,/img/stool.jpg,21.37,active
            oak-stool,,,,,,,High,ST-2,59.90,,23.37,
            oak-stool,,,,,,,,,,/img/stool-side.jpg,,
            paper-lamp,纸灯 🏮,,Northwood,Lighting,true,Title,Default Title,,19.90,,,active
            prototype,Prototype,,Northwood,Lighting,false,Title,Default Title,,1.00,,,draft
            """;
    private static final String PAGE = """
            <h1 th:text="${product.title}"></h1><b th:text="${product.price}"></b>\
            <p>[[${category?.name}]] by [[${brand?.name}]]</p><div th:utext="${product.intro}"></div>\
            <script th:inline="javascript">let product = [[${product}]]</script>""";

    private final Shop shop = Shop.shared();

    @Test
    void aShopifyExportBecomesPagesThatFollowItsChanges() {
        var imported = shop.cms("POST", "/api/catalog/imports", "application/octet-stream", EXPORT)
                .ok()
                .json();
        assertThat(imported.get("products").asInt()).isEqualTo(3);
        assertThat(imported.get("variants").asInt()).isEqualTo(4);
        shop.release("/export/{product}.html", PAGE);
        eventually()
                .until(() -> shop.redis(redis -> redis.exists(
                                "view:{product:oak-stool}", "view:{product:paper-lamp}", "view:{product:prototype}"))
                        == 3);

        shop.awaitPage(
                "/export/oak-stool.html",
                "<h1>Oak Stool &amp; Cushion</h1><b>49.90</b><p>Seating by Northwood</p><div><p>Solid oak.</p></div>");
        shop.awaitPage("/export/paper-lamp.html", "<h1>纸灯 🏮</h1><b>19.90</b>");
        assertThat(shop.visit("/export/oak-stool.html").text()).doesNotContain("steal", "21.37");
        assertThat(shop.visit("/export/prototype.html").status()).isEqualTo(404);

        shop.patch("product", "oak-stool", "{\"title\": \"Oak Stool\"}");
        shop.awaitPage("/export/oak-stool.html", "<h1>Oak Stool</h1>");
        shop.cms("DELETE", "/api/catalog/product/paper-lamp", "").ok();
        shop.awaitStatus("/export/paper-lamp.html", 404);
    }

    @Test
    void oddIdsReachTheirPagesAndFloors() {
        shop.putRecords("product", """
                {"id": 9007199254740993, "title": "Large"}
                {"id": "007", "title": "Padded"}
                {"id": "a/b {c}+é", "title": "Awkward"}""");
        shop.release("/{product}", "[[${product.id}]]: [[${product.title}]]");
        shop.publish(
                "release",
                "/odd",
                "<a th:each='c : ${page.floor}' th:href='${c.url}'></a>",
                "{\"floor\": [{\"$product\": \"a/b {c}+é\"}, {\"$product\": \"007\"}]}");

        shop.awaitPage("/9007199254740993", "9007199254740993: Large");
        shop.awaitPage("/odd", "<a href='/a%2Fb%20%7Bc%7D%2B%C3%A9'></a><a href='/007'></a>");
        shop.awaitPage("/a%2Fb%20%7Bc%7D%2B%C3%A9", "Awkward");

        shop.patch("product", "007", "{\"onSale\": false}");
        eventually().untilAsserted(() -> assertThat(shop.visit("/odd").text()).doesNotContain("007"));
        assertThat(shop.visit("/007").text()).isEqualTo("007: Padded");
        shop.cms("DELETE", "/api/pages" + Shop.query("/{product}"), "").ok();
        shop.awaitStatus("/007", 404);
    }

    @Test
    void aPriceChangeAfterItsAtomsWereLostLeavesAProductOffTheShelf() {
        shop.putRecords("product", "{\"id\": \"shelved\", \"price\": 1, \"onSale\": false}");
        eventually().until(() -> shop.redis(redis -> redis.hexists("view:{product:shelved}", "basic")));
        shop.redis(redis -> redis.del("atom:{product:shelved}"));

        shop.patch("product", "shelved", "{\"price\": 2}");

        eventually()
                .untilAsserted(
                        () -> assertThat(shop.<String>redis(redis -> redis.hget("view:{product:shelved}", "basic")))
                                .contains("\"price\":2", "\"onSale\":false"));
    }
}
