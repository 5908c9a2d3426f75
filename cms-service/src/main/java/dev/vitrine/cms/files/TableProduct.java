package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.Meaning.ATTRIBUTE;
import static dev.vitrine.cms.files.Meaning.BRAND;
import static dev.vitrine.cms.files.Meaning.CATEGORIES;
import static dev.vitrine.cms.files.Meaning.CATEGORY;
import static dev.vitrine.cms.files.Meaning.COMPARE_AT_PRICE;
import static dev.vitrine.cms.files.Meaning.CURRENCY;
import static dev.vitrine.cms.files.Meaning.DESCRIPTION;
import static dev.vitrine.cms.files.Meaning.FACETS;
import static dev.vitrine.cms.files.Meaning.IMAGE;
import static dev.vitrine.cms.files.Meaning.IMAGES;
import static dev.vitrine.cms.files.Meaning.IMAGE_ALT;
import static dev.vitrine.cms.files.Meaning.IMAGE_POSITION;
import static dev.vitrine.cms.files.Meaning.IN_STOCK;
import static dev.vitrine.cms.files.Meaning.LABEL;
import static dev.vitrine.cms.files.Meaning.OPTION;
import static dev.vitrine.cms.files.Meaning.OPTION_NAME;
import static dev.vitrine.cms.files.Meaning.OPTION_NAMES;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUE;
import static dev.vitrine.cms.files.Meaning.OPTION_VALUES;
import static dev.vitrine.cms.files.Meaning.PARENT;
import static dev.vitrine.cms.files.Meaning.PRICE;
import static dev.vitrine.cms.files.Meaning.PUBLISHED;
import static dev.vitrine.cms.files.Meaning.QUANTITY;
import static dev.vitrine.cms.files.Meaning.SALE_PRICE;
import static dev.vitrine.cms.files.Meaning.SEO_DESCRIPTION;
import static dev.vitrine.cms.files.Meaning.SEO_TITLE;
import static dev.vitrine.cms.files.Meaning.SKU;
import static dev.vitrine.cms.files.Meaning.SLUG;
import static dev.vitrine.cms.files.Meaning.STATUS;
import static dev.vitrine.cms.files.Meaning.SUMMARY;
import static dev.vitrine.cms.files.Meaning.TAGS;
import static dev.vitrine.cms.files.Meaning.TITLE;
import static dev.vitrine.cms.files.Meaning.TYPE;
import static dev.vitrine.cms.files.Meaning.VARIANT_IMAGE;
import static dev.vitrine.cms.files.Meaning.VARIANT_OPTIONS;
import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.ProductHtml;
import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.files.Columns.Row;
import dev.vitrine.model.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one product of the rows that share a key or name it as their parent. A problem in any of them drops it whole. */
final class TableProduct {
    private static final int SUMMARY_LENGTH = 200;

    /** The least that a variant or a picture adds to a record, beyond its cells. */
    private static final int ENTRY_SIZE = 20;

    private final String key;
    private final Meaning keyColumn;
    private final Row first;
    private final Cells cells;
    private final CatalogLimits limits;
    private final long problemsBefore;
    private final @Nullable String currency;
    private final Options options;
    private final Map<Meaning, String> about = new EnumMap<>(Meaning.class);
    private final Map<String, String> attributes = new TreeMap<>();
    private final Set<String> tags = new LinkedHashSet<>();
    private final List<Variant> variants = new ArrayList<>();
    private final Map<String, Picture> pictures = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private boolean hidden;
    private boolean hasChildren;
    private long size;

    private record Picture(String url, String alt, long position) {}

    record Image(String url, String alt) {}

    TableProduct(String key, Meaning keyColumn, Row first, Cells cells, CatalogLimits limits) {
        this.key = key;
        this.keyColumn = keyColumn;
        this.first = first;
        this.cells = cells;
        this.limits = limits;
        this.problemsBefore = cells.problems().count();
        this.currency = cells.read(first, CURRENCY, Currencies::code) instanceof String code
                ? code
                : cells.mapping().currency();
        this.options = new Options(cells.columns());
    }

    String key() {
        return key;
    }

    /** Where two rows describe the product, the first counts. */
    void add(Row row) {
        if (!hasRoomFor(row)) return;
        boolean isParent =
                cells.format() == Format.WOOCOMMERCE || cells.columns().hasAny(PARENT);
        String title = row.get(TITLE);
        if (!title.isEmpty() && about.get(TITLE) instanceof String taken && (isParent || !title.equals(taken))) {
            cells.report(
                    row,
                    TITLE,
                    "%s already belongs to %s in row %d. Two products cannot share it."
                            .formatted(Problem.quote(key), Problem.quote(taken), first.number()));
        }
        for (Meaning meaning : cells.columns().meanings()) {
            if (meaning.isAboutProduct() && row.has(meaning)) about.putIfAbsent(meaning, row.get(meaning));
        }
        if (tags.isEmpty()) row.all(TAGS).forEach(list -> tags.addAll(Cells.items(list)));
        List<String> names = cells.columns().namesOf(ATTRIBUTE);
        List<String> values = row.all(ATTRIBUTE);
        for (int at = 0; at < names.size(); at++) {
            if (!values.get(at).isEmpty()) attributes.putIfAbsent(ShopifyFormat.labelOf(names.get(at)), values.get(at));
        }
        hidden |= cells.hides(row);
        for (String url : cells.images(row, IMAGE)) {
            long position = Objects.requireNonNullElse(cells.count(row, IMAGE_POSITION), Long.MAX_VALUE - 1);
            pictures.merge(
                    url,
                    new Picture(url, row.get(IMAGE_ALT), position),
                    (old, now) -> old.position() == Long.MAX_VALUE ? now : old);
        }
        cells.images(row, IMAGES).forEach(url -> pictures.putIfAbsent(url, new Picture(url, "", Long.MAX_VALUE - 1)));
        String image = addLast(cells.images(row, VARIANT_IMAGE));
        if (isParent) {
            options.ofParent(row);
        } else if (Variant.isOn(row)) {
            String label = options.ofVariant(row);
            variants.add(Variant.on(row, label.isEmpty() ? row.get(LABEL) : label, image, false, currency, cells));
        }
    }

    void addChild(Row row) {
        if (!hasRoomFor(row)) return;
        hasChildren = true;
        String label = Stream.of(options.ofVariant(row), row.get(LABEL), row.get(TITLE))
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse("");
        String image = addLast(Stream.of(VARIANT_IMAGE, IMAGE, IMAGES)
                .flatMap(meaning -> cells.images(row, meaning).stream())
                .toList());
        variants.add(Variant.on(row, label, image, cells.hides(row), currency, cells));
    }

    private boolean hasRoomFor(Row row) {
        if (size > limits.recordBytes()) return false;
        size += ENTRY_SIZE;
        for (Meaning meaning : cells.columns().meanings()) {
            if (!meaning.isAboutProduct()) size += row.get(meaning).length();
        }
        return true;
    }

    /** Adds a variant's pictures after the product's own, and returns the first. */
    private @Nullable String addLast(List<String> urls) {
        urls.forEach(url -> pictures.putIfAbsent(url, new Picture(url, "", Long.MAX_VALUE)));
        return urls.isEmpty() ? null : urls.getFirst();
    }

    void finish(Import result) {
        if (variants.isEmpty()) variants.add(Variant.on(first, "", null, false, currency, cells));
        Long sharedStock = hasChildren ? cells.count(first, QUANTITY) : null;
        if (size > limits.recordBytes()) {
            cells.report(
                    first, keyColumn, "This product has too many variants or pictures. " + limits.recordTooLarge());
        } else if (text(TITLE).isEmpty()) {
            cells.report(first, TITLE, "No row of the product " + Problem.quote(key) + " has a title.");
        } else if (cells.problems().count() == problemsBefore) {
            try {
                describe();
                classify(result);
                offer(sharedStock);
                result.merge(first.number(), fields, variants.size());
            } catch (Refusal refusal) {
                result.problems().add(first.number(), null, refusal.getMessage());
            }
        }
    }

    private void describe() {
        fields.put("id", key);
        fields.put(
                "slug",
                about.getOrDefault(SLUG, cells.format() == Format.SHOPIFY || keyColumn == TITLE ? key : Slugs.of(key)));
        fields.put("title", text(TITLE));
        set(
                "summary",
                ProductHtml.summary(html(about.containsKey(SUMMARY) ? SUMMARY : DESCRIPTION), SUMMARY_LENGTH),
                SUMMARY,
                DESCRIPTION);
        set("intro", html(DESCRIPTION), DESCRIPTION);
        set("seoTitle", text(SEO_TITLE), SEO_TITLE);
        set("seoDescription", text(SEO_DESCRIPTION), SEO_DESCRIPTION);
        set("images", images(), IMAGE, IMAGES, VARIANT_IMAGE);
        readFacets();
        set(
                "attributes",
                options.attributes(attributes),
                ATTRIBUTE,
                FACETS,
                OPTION,
                OPTION_NAME,
                OPTION_NAMES,
                VARIANT_OPTIONS);
        set("published", !hidden, PUBLISHED, STATUS);
    }

    /** {@code category:Home|category:Lamps|brand:Lowlight|colour:red}. */
    private void readFacets() {
        Map<String, List<String>> facets = new TreeMap<>();
        for (String facet : Cells.split(text(FACETS), "\\|")) {
            List<String> halves = Cells.split(facet, ":");
            if (halves.size() == 2)
                facets.computeIfAbsent(ShopifyFormat.labelOf(halves.getFirst()), _ -> new ArrayList<>())
                        .add(halves.getLast());
        }
        facets.forEach((name, values) -> {
            switch (name) {
                case "Category" -> about.putIfAbsent(CATEGORY, String.join(" > ", values));
                case "Brand" -> about.putIfAbsent(BRAND, values.getFirst());
                default -> attributes.putIfAbsent(name, String.join(";", values));
            }
        });
    }

    private void classify(Import result) {
        boolean woo = cells.format() == Format.WOOCOMMERCE;
        String brand = woo ? Cells.items(text(BRAND)).stream().findFirst().orElse("") : text(BRAND);
        set("brand", brand, BRAND, FACETS);
        set("brandId", brand.isEmpty() ? null : result.named("brand", brand, brand), BRAND, FACETS);

        List<String> steps = Stream.concat(
                        Stream.of(text(CATEGORY)),
                        Cells.items(text(CATEGORIES)).stream().map(path -> woo ? path : path.replace('/', '>')))
                .filter(path -> !path.equalsIgnoreCase("Uncategorized"))
                .map(path -> Cells.split(path, ">"))
                .reduce(List.of(), (deepest, next) -> next.size() > deepest.size() ? next : deepest);
        if (steps.isEmpty() && !woo) steps = Cells.split(text(TYPE), "\n");
        String categoryId =
                steps.isEmpty() ? null : result.named("category", String.join(" > ", steps), steps.getLast());
        set("categoryId", categoryId, CATEGORY, CATEGORIES, FACETS, woo ? CATEGORIES : TYPE);
        if (!woo) set("type", text(TYPE), TYPE);
        set("tags", tags, TAGS);
    }

    /** A product costs what its cheapest variant does. */
    private void offer(@Nullable Long sharedStock) {
        Optional<Variant> cheapest = variants.stream()
                .filter(variant -> variant.price() != null)
                .min(Comparator.comparing(variant -> requireNonNull(variant.price())));
        set("variants", variants, OPTION, OPTION_VALUE, OPTION_VALUES, LABEL, SKU, PRICE, SALE_PRICE);
        set("price", cheapest.map(Variant::price).orElse(null), PRICE, SALE_PRICE);
        set("compareAtPrice", cheapest.map(Variant::compareAtPrice).orElse(null), COMPARE_AT_PRICE, SALE_PRICE);
        if (currency != null) fields.put("currency", currency);
        long stock = counted(sharedStock)
                + variants.stream()
                        .mapToLong(variant -> counted(variant.quantity()))
                        .sum();
        // A stock of 0 reads as sold out, which a product that sells without stock is not.
        boolean unknown = stock == 0
                && variants.stream().anyMatch(Variant::available)
                && !(hasChildren && cells.isSoldOut(first));
        set("stock", unknown ? null : stock, QUANTITY, IN_STOCK);
    }

    private static long counted(@Nullable Long quantity) {
        return quantity == null ? 0 : Math.max(quantity, 0);
    }

    private List<Image> images() {
        return pictures.values().stream()
                .sorted(Comparator.comparingLong(Picture::position))
                .map(picture -> new Image(picture.url(), picture.alt().isEmpty() ? text(TITLE) : picture.alt()))
                .toList();
    }

    /** A field whose columns the file does not have is left out, and so keeps the value that it has in the catalogue. */
    private void set(String field, @Nullable Object value, Meaning... sources) {
        if (cells.columns().hasAny(sources)) fields.put(field, "".equals(value) ? null : value);
    }

    private String html(Meaning meaning) {
        return cells.format() == Format.WOOCOMMERCE ? WooCommerceFormat.html(text(meaning)) : text(meaning);
    }

    private String text(Meaning meaning) {
        return about.getOrDefault(meaning, "");
    }
}
