package dev.vitrine.cms.files;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a column can hold. A column with none of these meanings is never stored, which is what keeps costs and
 * suppliers off the pages.
 */
enum Meaning {
    IGNORE,
    ID,
    TITLE,
    SLUG,
    SUMMARY,
    DESCRIPTION,
    BRAND,
    CATEGORY,
    CATEGORIES,
    TYPE,
    TAGS,
    FACETS,
    PUBLISHED,
    STATUS,
    SEO_TITLE,
    SEO_DESCRIPTION,
    CURRENCY,
    VARIANT_OPTIONS,
    PARENT,
    SKU,
    LABEL,
    PRICE,
    COMPARE_AT_PRICE,
    SALE_PRICE,
    SALE_FROM,
    SALE_TO,
    QUANTITY,
    IN_STOCK,
    TRACKER,
    BACKORDERS,
    IMAGE,
    IMAGES,
    IMAGE_POSITION,
    IMAGE_ALT,
    VARIANT_IMAGE,
    OPTION,
    OPTION_NAME,
    OPTION_VALUE,
    OPTION_NAMES,
    OPTION_VALUES,
    ATTRIBUTE;

    /** As in {@code compare-at-price}. */
    @JsonValue
    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @JsonCreator
    static Meaning parse(String label) {
        return Stream.of(values())
                .filter(meaning -> meaning.label().equals(label))
                .findAny()
                .orElseThrow(() -> Refusal.invalid("A column cannot mean " + Problem.quote(label) + ". It can mean "
                        + Stream.of(values()).map(Meaning::label).collect(Collectors.joining(", ")) + "."));
    }

    /** Whether several columns of a file may have it. */
    boolean repeats() {
        return switch (this) {
            case IGNORE, TAGS, IMAGES, OPTION, OPTION_NAME, OPTION_VALUE, ATTRIBUTE -> true;
            default -> false;
        };
    }

    /** Whether it describes the product as a whole, and so need stand only on its first row. */
    boolean isAboutProduct() {
        return compareTo(VARIANT_OPTIONS) <= 0;
    }
}
