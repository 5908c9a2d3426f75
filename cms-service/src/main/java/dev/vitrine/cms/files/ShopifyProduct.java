package dev.vitrine.cms.files;

import static dev.vitrine.cms.files.ShopifyColumn.BODY;
import static dev.vitrine.cms.files.ShopifyColumn.CATEGORY;
import static dev.vitrine.cms.files.ShopifyColumn.COMPARE_AT_PRICE;
import static dev.vitrine.cms.files.ShopifyColumn.HANDLE;
import static dev.vitrine.cms.files.ShopifyColumn.IMAGE;
import static dev.vitrine.cms.files.ShopifyColumn.IMAGE_ALT;
import static dev.vitrine.cms.files.ShopifyColumn.IMAGE_POSITION;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION1_NAME;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION1_VALUE;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION2_NAME;
import static dev.vitrine.cms.files.ShopifyColumn.OPTION3_NAME;
import static dev.vitrine.cms.files.ShopifyColumn.PRICE;
import static dev.vitrine.cms.files.ShopifyColumn.PUBLISHED;
import static dev.vitrine.cms.files.ShopifyColumn.QUANTITY;
import static dev.vitrine.cms.files.ShopifyColumn.SEO_DESCRIPTION;
import static dev.vitrine.cms.files.ShopifyColumn.SEO_TITLE;
import static dev.vitrine.cms.files.ShopifyColumn.SKU;
import static dev.vitrine.cms.files.ShopifyColumn.STATUS;
import static dev.vitrine.cms.files.ShopifyColumn.TAGS;
import static dev.vitrine.cms.files.ShopifyColumn.TITLE;
import static dev.vitrine.cms.files.ShopifyColumn.TYPE;
import static dev.vitrine.cms.files.ShopifyColumn.VARIANT_IMAGE;
import static dev.vitrine.cms.files.ShopifyColumn.VENDOR;

import dev.vitrine.catalog.ProductHtml;
import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.files.ShopifyHeader.Row;
import dev.vitrine.model.Refusal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes one product of the rows that share a handle. */
final class ShopifyProduct {
    private static final int SUMMARY_LENGTH = 200;
    private static final List<ShopifyColumn> OPTION_NAMES = List.of(OPTION1_NAME, OPTION2_NAME, OPTION3_NAME);
    /** The least that a variant or a picture adds to a record, beyond its cells. */
    private static final int ENTRY_SIZE = 20;

    private final String handle;
    private final Row first;
    private final ShopifyCells cells;
    private final CatalogLimits limits;
    private final Map<ShopifyColumn, String> about = new EnumMap<>(ShopifyColumn.class);
    private final Map<String, String> metafields = new TreeMap<>();
    private final List<ShopifyVariant> variants = new ArrayList<>();
    private final Map<String, Picture> pictures = new LinkedHashMap<>();
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private boolean hidden;
    private long size;

    private record Picture(String url, String alt, long position) {}

    record Image(String url, String alt) {}

    record Attribute(String name, String value) {}

    ShopifyProduct(String handle, Row first, ShopifyCells cells, CatalogLimits limits) {
        this.handle = handle;
        this.first = first;
        this.cells = cells;
        this.limits = limits;
    }

    String handle() {
        return handle;
    }

    /** Where two rows describe the product, the first counts. */
    void add(Row row) {
        if (size > limits.recordBytes()) return;
        String title = row.get(TITLE);
        if (!title.isEmpty() && !title.equals(about.getOrDefault(TITLE, title))) {
            cells.report(
                    row,
                    TITLE,
                    "The handle %s already belongs to %s. Two products cannot share a handle."
                            .formatted(Problem.quote(handle), Problem.quote(text(TITLE))));
        }
        size += ENTRY_SIZE;
        row.cells().forEach((column, cell) -> {
            if (column.isAboutProduct()) about.putIfAbsent(column, cell);
            else size += cell.length();
        });
        row.attributes().forEach((name, value) -> {
            if (metafields.putIfAbsent(name, value) == null) size += value.length();
        });
        hidden |= cells.hides(row);
        if (cells.image(row, IMAGE) instanceof String url) {
            long position = Objects.requireNonNullElse(cells.count(row, IMAGE_POSITION), Long.MAX_VALUE);
            pictures.putIfAbsent(url, new Picture(url, row.get(IMAGE_ALT), position));
        }
        if (ShopifyVariant.isOn(row)) variants.add(ShopifyVariant.on(row, cells));
        else if (cells.image(row, VARIANT_IMAGE) instanceof String url) addLast(url);
    }

    private void addLast(String url) {
        pictures.putIfAbsent(url, new Picture(url, "", Long.MAX_VALUE));
    }

    void finish(Import result) {
        if (size > limits.recordBytes()) {
            cells.report(first, HANDLE, "This product has too many variants or pictures. " + limits.recordTooLarge());
        } else if (text(TITLE).isEmpty()) {
            cells.report(first, TITLE, "No row with the handle " + Problem.quote(handle) + " has a title.");
        } else {
            if (variants.isEmpty()) variants.add(ShopifyVariant.on(first, cells));
            try {
                describe();
                classify(result);
                offer();
                result.product(first.number(), fields, variants.size());
            } catch (Refusal refusal) {
                result.problems().add(first.number(), null, refusal.getMessage());
            }
        }
    }

    private void describe() {
        fields.put("id", handle);
        fields.put("slug", handle);
        fields.put("title", text(TITLE));
        set("summary", ProductHtml.summary(text(BODY), SUMMARY_LENGTH), BODY);
        set("intro", text(BODY), BODY);
        set("seoTitle", text(SEO_TITLE), SEO_TITLE);
        set("seoDescription", text(SEO_DESCRIPTION), SEO_DESCRIPTION);
        set("images", images(), IMAGE, VARIANT_IMAGE);
        if (cells.header().hasAttributes() || cells.header().hasAny(OPTION1_NAME))
            fields.put("attributes", attributes());
        set("published", !hidden, PUBLISHED, STATUS);
    }

    private void classify(Import result) {
        String vendor = text(VENDOR);
        set("brand", vendor, VENDOR);
        set("brandId", vendor.isEmpty() ? null : result.named("brand", vendor, vendor), VENDOR);
        boolean categorised = !text(CATEGORY).isEmpty() && !text(CATEGORY).equalsIgnoreCase("Uncategorized");
        String path = text(categorised ? CATEGORY : TYPE);
        List<String> steps = split(path, categorised ? ">" : "\n");
        set("categoryId", steps.isEmpty() ? null : result.named("category", path, steps.getLast()), CATEGORY, TYPE);
        set("type", text(TYPE), TYPE);
        set("tags", split(text(TAGS), ",").stream().distinct().toList(), TAGS);
    }

    /** A product costs what its cheapest variant does. */
    private void offer() {
        Optional<ShopifyVariant> cheapest = variants.stream()
                .filter(variant -> variant.price() != null)
                .min(Comparator.comparing(variant -> Objects.requireNonNull(variant.price())));
        set("variants", variants, OPTION1_VALUE, SKU, PRICE);
        set("price", cheapest.map(ShopifyVariant::price).orElse(null), PRICE);
        set("compareAtPrice", cheapest.map(ShopifyVariant::compareAtPrice).orElse(null), COMPARE_AT_PRICE);
        long stock = variants.stream()
                .mapToLong(variant -> variant.quantity() instanceof Long quantity ? Math.max(quantity, 0) : 0)
                .sum();
        // A stock of 0 reads as sold out, which a product that sells without stock is not.
        boolean unknown = stock == 0 && variants.stream().anyMatch(ShopifyVariant::available);
        set("stock", unknown ? null : stock, QUANTITY);
    }

    private List<Image> images() {
        for (ShopifyVariant variant : variants) {
            if (variant.image() instanceof String url) addLast(url);
        }
        return pictures.values().stream()
                .sorted(Comparator.comparingLong(Picture::position))
                .map(picture -> new Image(picture.url(), picture.alt().isEmpty() ? text(TITLE) : picture.alt()))
                .toList();
    }

    /** Each option with its values, then the metafields that no option repeats. */
    private List<Attribute> attributes() {
        List<Attribute> attributes = new ArrayList<>();
        for (ShopifyColumn column : OPTION_NAMES) {
            String values = variants.stream()
                    .map(variant -> variant.options().get(OPTION_NAMES.indexOf(column)))
                    .filter(value -> !value.isEmpty())
                    .distinct()
                    .collect(Collectors.joining(", "));
            String name = text(column);
            if (!values.isEmpty() && !name.isEmpty() && !name.equalsIgnoreCase("Title")) {
                attributes.add(new Attribute(name, values));
            }
        }
        List<Attribute> options = List.copyOf(attributes);
        metafields.forEach((name, values) -> {
            if (options.stream().noneMatch(option -> option.name().equalsIgnoreCase(name))) {
                attributes.add(new Attribute(name, String.join(", ", split(values, ";"))));
            }
        });
        return attributes;
    }

    /** A field whose columns the file does not have is left out, and so keeps the value that it has in the catalogue. */
    private void set(String field, @Nullable Object value, ShopifyColumn... sources) {
        if (cells.header().hasAny(sources)) fields.put(field, "".equals(value) ? null : value);
    }

    private String text(ShopifyColumn column) {
        return about.getOrDefault(column, "");
    }

    private static List<String> split(String list, String separator) {
        return Stream.of(list.split(separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }
}
