package dev.vitrine.templating;

import java.util.Optional;

/** Where a template's sources come from: the CMS's tables, or a frozen snapshot. */
public interface Library {
    /** The source of a template, by a name such as {@code product} or {@code sections/hero}. */
    Optional<String> template(String name);

    /** The immutable URL of an asset. For {@code @{/assets/css/shop.css}} the path is {@code css/shop.css}. */
    Optional<String> assetUrl(String path);
}
