package dev.vitrine.heterogeneous;

import static dev.vitrine.heterogeneous.GuideShop.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.vitrine.model.Digests;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.store.Stamp;
import dev.vitrine.store.Stored;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

/** What the guide promises, of a shop that is connected by its schema alone. */
class GuideTest {
    private static final String MUG = "product:9007199254740993";

    private final GuideShop shop = GuideShop.shared();

    @Test
    void theStoreFillsItselfFromTheDatabaseAndTheService() {
        shop.awaitView(
                MUG,
                "\"id\":\"9007199254740993\"",
                "Mug 🎁",
                "\"price\":19.90",
                "\"onSale\":true",
                "\"categoryId\":\"1\"",
                "[{\"url\":\"/a.jpg\"},{\"url\":\"/b.jpg\"}]");
        shop.awaitView("brand:007", "{\"name\":\"Bond\",\"id\":\"007\"}");

        Map<String, byte[]> views =
                shop.store.read(new Key.Views(RecordId.parse(MUG))).join().values();
        assertThat(Json.readObject(views.get("intro.pc"))).containsEntry("intro", "<p>Hi</p>");
        assertThat(shop.view(MUG)).doesNotContain("4.37", "margin");
        assertThat(shop.members("brand:007")).containsExactly("9007199254740993");
        assertThat(shop.service.authorizations).containsExactly("Bearer shop-token");
    }

    @Test
    void aDimensionIsFetchedAloneAndUnchangedDataKeepsItsDigest() {
        shop.add(10, "Stool");
        Stamp base = shop.atom("product:10", "base");
        Stamp price = shop.atom("product:10", "price");

        shop.db.update("UPDATE products SET on_sale = FALSE WHERE id = 10");
        shop.announce("product", 10, "status");
        shop.awaitView("product:10", "\"onSale\":false");

        assertThat(List.of(shop.atom("product:10", "base"), shop.atom("product:10", "price")))
                .containsExactly(base, price);
        Supplier<Stamp> view = () -> shop.store
                .read(new Key.Views(RecordId.parse("product:10")))
                .join()
                .stamp();
        Stamp before = view.get();
        shop.announce("product", 10, null);
        eventually().until(() -> view.get().version() > before.version());
        assertThat(view.get().digest()).isEqualTo(before.digest());
    }

    @Test
    void aMainProductReachesItsProductsAndTheirListings() {
        shop.db.update("INSERT INTO models VALUES (2, 'Chair', 21)");
        shop.db.update("INSERT INTO products (id, title, model_id) VALUES (20, NULL, 2), (21, 'Red chair', 2)");
        shop.announce(List.of(new Change("product", "20", null), new Change("product", "21", null)));
        shop.awaitView("product:20", "\"title\":\"Chair\"");
        assertThat(shop.members("category:21")).contains("20");

        shop.db.update("UPDATE models SET title = 'Armchair', category_id = 22 WHERE id = 2");
        shop.announce("main", 2, null);

        shop.awaitView("product:20", "Armchair");
        shop.awaitView("product:21", "Red chair", "\"categoryId\":\"22\"");
        assertThat(shop.members("category:21")).isEmpty();
        assertThat(shop.members("category:22")).containsExactly("20", "21");
        Stored stored =
                shop.store.read(new Key.Views(RecordId.parse("product:20"))).join();
        assertThat(Digests.of(shop.fetchNow.read("view:{product:20}")))
                .isEqualTo(stored.stamp().digest());

        shop.db.update("UPDATE products SET on_sale = FALSE WHERE id = 20");
        shop.announce("product", 20, "status");
        shop.awaitView("product:20", "\"onSale\":false");
        assertThat(shop.members("category:22")).containsExactly("21");
    }

    @Test
    void aRefreshClearsAListingOfStrays() {
        shop.add(25, "Stray");
        shop.store
                .addMembers(new Key.Members(RecordId.parse("category:25")), List.of("25"))
                .join();

        shop.pipeline.changes("refresh", Json.write(new Change("category", "25", null)));

        eventually().until(() -> shop.members("category:25").isEmpty());
    }

    @Test
    void aProductThatThePriceServiceDoesNotKnowHasNoPriceAndStays() {
        shop.add(30, "Lamp");

        shop.service.prices.remove("30");
        shop.announce("product", 30, "price");

        eventually()
                .untilAsserted(() ->
                        assertThat(shop.view("product:30")).contains("Lamp").doesNotContain("price"));
    }

    @Test
    void aDeletedProductStaysDeletedWhateverComesLaterUntilItReturns() {
        shop.add(31, "Vase");
        shop.db.update("DELETE FROM products WHERE id = 31");
        shop.announce("product", 31, "status");
        shop.awaitView("product:31", "gone");

        shop.redis(redis -> redis.del("atom:{product:31}", "view:{product:31}"));
        shop.announce("product", 31, "price");
        shop.awaitView("product:31", "gone");

        shop.db.update("INSERT INTO products (id, title, on_sale) VALUES (31, 'New vase', FALSE)");
        shop.announce("product", 31, "base");
        shop.awaitView("product:31", "New vase", "\"onSale\":false");
    }

    @Test
    void idsStayDataInUrlsAndQueries() {
        String odd = "a/b?c=d#é %2F";
        shop.service.brands.put(odd, "Odd");
        shop.add(7, "Seven");

        assertThat(Json.readObject(
                        shop.fetchNow.read("view:{brand:" + odd + "}").get("basic")))
                .containsEntry("name", "Odd");
        assertThat(shop.service.requests).contains("/brands/a%2Fb%3Fc%3Dd%23%C3%A9%20%252F");
        for (String id : List.of("007", "7x", "7') OR ('1' = '1")) {
            assertThat(shop.fetchNow.read("view:{product:" + id + "}")).isEmpty();
        }
    }

    @Test
    void aSweepFindsWhatNoMessageNamedAndRemovesOldTombstones() {
        shop.db.update("INSERT INTO categories VALUES (40, 'Rugs')");
        shop.awaitView("category:40", "Rugs");

        shop.db.update("DELETE FROM categories WHERE id = 40");

        shop.awaitView("category:40", "gone");
        eventually().until(() -> shop.atom("category:40", "base") == null);
        assertThat(shop.view("category:40")).isEqualTo("unknown");
    }
}
