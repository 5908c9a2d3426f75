package dev.vitrine.cms.origin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Site;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds {@code site:{name}} from SQL. A deleted site keeps its last content, for nodes that have not yet heard of its end. */
@Component
class SiteRecords {
    private final OriginMapper mapper;

    SiteRecords(OriginMapper mapper) {
        this.mapper = mapper;
    }

    Map<String, byte[]> read(String name) {
        return mapper.site(name) instanceof String json
                ? Json.read(json.getBytes(UTF_8), Site.class).toFields()
                : Map.of();
    }

    /** The next sites by name, from the first if {@code last} is null. */
    List<StaleKey> keysAfter(Key.@Nullable SiteRecord last) {
        return mapper.siteNames(last == null ? "" : last.name(), StaleKey.BATCH).stream()
                .map(name -> new StaleKey(new Key.SiteRecord(name), 0))
                .toList();
    }
}
