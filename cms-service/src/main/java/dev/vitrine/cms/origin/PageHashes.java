package dev.vitrine.cms.origin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.outbox.StaleKey;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Version;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Builds {@code page:{url}} from SQL. */
@Component
class PageHashes {
    private final OriginMapper mapper;

    PageHashes(OriginMapper mapper) {
        this.mapper = mapper;
    }

    /** An unknown page is left out. */
    Map<PageUrl, Published> read(List<PageUrl> urls) {
        if (urls.isEmpty()) return new HashMap<>();
        List<OriginMapper.Holding> holdings =
                mapper.holdings(urls.stream().map(PageIds::of).toList());
        List<Version> ids = holdings.stream()
                .flatMap(holding -> fields(holding).values().stream())
                .distinct()
                .toList();
        Map<Version, byte[]> snapshots = new HashMap<>();
        if (!ids.isEmpty())
            mapper.snapshots(ids)
                    .forEach(frozen ->
                            snapshots.put(frozen.id(), frozen.content().getBytes(UTF_8)));

        Map<PageUrl, Published> pages = new HashMap<>();
        for (OriginMapper.Holding holding : holdings) {
            Published page = pages.computeIfAbsent(
                    holding.url(), _ -> new Published(holding.live(), new HashMap<>(), holding.changesAt()));
            fields(holding).forEach((field, id) -> page.snapshots().put(field, requireNonNull(snapshots.get(id))));
        }
        return pages;
    }

    /** The next published pages in a fixed order, from the first if {@code last} is null. */
    List<StaleKey> keysAfter(Key.@Nullable Page last) {
        return mapper.published(last == null ? "" : PageIds.of(last.url()), StaleKey.BATCH).stream()
                .map(page -> new StaleKey(new Key.Page(page.url()), page.weight()))
                .toList();
    }

    /** Snapshots' ids by field. */
    private static Map<String, Version> fields(OriginMapper.Holding holding) {
        Map<String, Version> fields = new HashMap<>();
        if (holding.predeploy() != null) fields.put(Published.PREDEPLOY, holding.predeploy());
        if (holding.gray() != null) fields.put(Published.GRAY, holding.gray());
        if (holding.snapshotId() != null) fields.put(String.valueOf(holding.releaseId()), holding.snapshotId());
        return fields;
    }
}
