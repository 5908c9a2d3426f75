package dev.vitrine.cms.publish;

import dev.vitrine.model.page.FrozenTemplate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A snapshot that has no id yet.
 *
 * @param draftTag of the draft that its data came from
 */
public record Frozen(FrozenTemplate template, Map<String, @Nullable Object> data, String draftTag) {}
