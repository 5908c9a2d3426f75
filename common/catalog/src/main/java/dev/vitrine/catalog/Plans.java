package dev.vitrine.catalog;

import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.templating.Library;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.TemplateLimits;
import java.util.Optional;

/** Compiles frozen templates. Nothing outside the snapshot is consulted. */
public final class Plans {
    private Plans() {}

    public static Plan compile(FrozenTemplate template, TemplateLimits limits) {
        Library frozen = new Library() {
            @Override
            public Optional<String> template(String name) {
                return Optional.ofNullable(template.sources().get(name));
            }

            @Override
            public Optional<String> assetUrl(String path) {
                return Optional.ofNullable(template.assets().get(path));
            }
        };
        return Plan.compile(template.name(), frozen, limits);
    }
}
