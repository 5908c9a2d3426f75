package dev.vitrine.cms.editor;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.catalog.Cards;
import dev.vitrine.cms.asset.Thing;
import dev.vitrine.cms.catalog.Catalog;
import dev.vitrine.cms.catalog.CatalogRecords;
import dev.vitrine.cms.page.Directory;
import dev.vitrine.model.Json;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.Asset;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the editor's pickers of products and links search in. */
@RestController
@RequestMapping("/console/pages")
class PickerCalls {
    private static final int FOUND = 40;

    record Link(String url, String title) {}

    private final Directory directory;
    private final CatalogRecords records;
    private final Catalog catalog;

    PickerCalls(Directory directory, CatalogRecords records, Catalog catalog) {
        this.directory = directory;
        this.records = records;
        this.catalog = catalog;
    }

    @GetMapping("/links")
    List<Link> links(@RequestParam String q) {
        return directory.search(q).pages().stream()
                .filter(page -> !page.url().isPattern())
                .map(page -> new Link(
                        (page.url().host().isEmpty() ? "" : "//" + page.url().host())
                                + page.url().link(""),
                        page.title()))
                .toList();
    }

    @GetMapping("/products")
    List<Thing> findProducts(@RequestParam String q) {
        return cards(catalog.search(Cards.KIND, q, "", FOUND).records().stream()
                .map(record -> Json.MAPPER.readTree(record).path("id").asString())
                .toList());
    }

    /** Those of them that shoppers can see. */
    @PostMapping("/products")
    @Needs(Permission.VIEW)
    List<Thing> products(HttpServletRequest request) throws IOException {
        return cards(Thing.idsIn(request));
    }

    private List<Thing> cards(List<String> ids) {
        return ids.stream()
                .filter(RecordId::isValid)
                .flatMap(id ->
                        records
                                .view(new RecordId(Cards.KIND, id), Cards.VIEW)
                                .join()
                                .map(card -> thing(id, card))
                                .stream())
                .toList();
    }

    private static Thing thing(String id, Map<String, @Nullable Object> card) {
        String picture = card.get("image") instanceof Map<?, ?> image
                        && image.get("url") instanceof String url
                        && (url.startsWith("https://") || Asset.hashIn(url) != null)
                ? url
                : null;
        String price = Stream.of("price", "currency")
                .flatMap(name -> Optional.ofNullable(card.get(name)).stream())
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
        return new Thing(id, card.get("title") instanceof String title ? title : id, picture, price);
    }
}
