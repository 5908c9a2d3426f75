package dev.vitrine.model.page;

import org.jspecify.annotations.Nullable;

/**
 * What a page takes from where it is asked for.
 *
 * @param site the name of its site
 * @param productPages the pattern that its cards link to
 */
public record Surroundings(@Nullable String site, @Nullable PageUrl productPages) {}
