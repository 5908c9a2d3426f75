package dev.vitrine.cms.template;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.templating.Library;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.TemplateLimits;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Compiles templates, and remembers the last plan of each name. A remembered plan is used only after every source and
 * asset URL that it was made of has been read again and found equal, so there is nothing to invalidate.
 */
final class Compilations {
    private static final long MAX_SOURCE_CHARS = 8 << 20;

    private final TemplateLimits limits;
    private final Cache<String, Compiled> last = Caffeine.newBuilder()
            .maximumWeight(MAX_SOURCE_CHARS)
            .<String, Compiled>weigher((name, compiled) -> name.length()
                    + compiled.frozen().sources().values().stream()
                            .mapToInt(String::length)
                            .sum())
            .build();

    Compilations(TemplateLimits limits) {
        this.limits = limits;
    }

    /** Whatever the compiler asks for is read once and noted, so the frozen template is just what the plan was made of. */
    Compiled compile(
            String name, Function<String, @Nullable String> source, Function<String, Optional<String>> assetUrl) {
        if (last.getIfPresent(name) instanceof Compiled known && isCurrent(known.frozen(), source, assetUrl))
            return known;
        Map<String, String> sources = new HashMap<>();
        Map<String, String> urls = new HashMap<>();
        Library library = new Library() {
            @Override
            public Optional<String> template(String used) {
                return Optional.ofNullable(sources.computeIfAbsent(used, source));
            }

            @Override
            public Optional<String> assetUrl(String path) {
                Optional<String> url = assetUrl.apply(path);
                url.ifPresent(found -> urls.put(path, found));
                return url;
            }
        };
        Plan plan = Plan.compile(name, library, limits);
        var compiled = new Compiled(new FrozenTemplate(name, sources, urls), plan);
        last.put(name, compiled);
        return compiled;
    }

    /** Sources first: a linker must not be asked for an asset that the template no longer uses. */
    private static boolean isCurrent(
            FrozenTemplate frozen,
            Function<String, @Nullable String> source,
            Function<String, Optional<String>> assetUrl) {
        return frozen.sources().entrySet().stream()
                        .allMatch(used -> used.getValue().equals(source.apply(used.getKey())))
                && frozen.assets().entrySet().stream()
                        .allMatch(used -> assetUrl.apply(used.getKey()).equals(Optional.of(used.getValue())));
    }
}
