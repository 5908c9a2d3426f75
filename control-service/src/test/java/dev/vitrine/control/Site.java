package dev.vitrine.control;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.jdbc.core.JdbcTemplate;

/** Writes the CMS's tables as publishing does. A snapshot's content is its id. */
record Site(JdbcTemplate sql) {
    private static final AtomicLong VERSIONS = new AtomicLong(1_000_000);

    Version release(String... urls) {
        return release(snapshot(), List.of(urls));
    }

    Version gray(String url) {
        Version snapshot = snapshot();
        sql.update("UPDATE pages SET gray = ? WHERE id = ?", snapshot.millis(), page(url));
        event(url, snapshot, "GRAY", snapshot.millis());
        return announce(snapshot);
    }

    void promote(String url, Version gray) {
        release(gray, List.of(url));
        sql.update("UPDATE pages SET gray = NULL WHERE id = ?", page(url));
        announce(new Version(VERSIONS.incrementAndGet()));
    }

    private Version release(Version snapshot, List<String> urls) {
        var version = new Version(VERSIONS.incrementAndGet());
        sql.update("INSERT INTO releases VALUES (?, 'operator', ?, 'a note')", version.millis(), version.millis());
        for (String url : urls) {
            String id = page(url);
            sql.update(
                    "INSERT INTO release_pages SELECT id, ?, ?, live FROM pages WHERE id = ?",
                    version.millis(),
                    snapshot.millis(),
                    id);
            sql.update("UPDATE pages SET live = ? WHERE id = ?", version.millis(), id);
            event(url, version, "RELEASE", snapshot.millis());
        }
        return announce(version);
    }

    private void event(String url, Version version, String channel, long snapshot) {
        sql.update(
                "INSERT INTO page_events VALUES (?, ?, ?, ?, 'operator', ?, NULL)",
                PageIds.of(PageUrl.parse(url)),
                version.millis(),
                channel,
                snapshot,
                version.millis());
    }

    private Version announce(Version version) {
        sql.update("UPDATE counters SET reading = ? WHERE name = 'version'", version.millis());
        return version;
    }

    private Version snapshot() {
        long id = VERSIONS.incrementAndGet();
        sql.update("INSERT INTO snapshots VALUES (?, X'74', 'tag', 1, ?)", id, "snapshot " + id);
        return new Version(id);
    }

    private String page(String text) {
        PageUrl url = PageUrl.parse(text);
        String id = PageIds.of(url);
        sql.update(
                "INSERT INTO pages (id, url, shape) VALUES (?, ?, ?) ON DUPLICATE KEY UPDATE id = id",
                id,
                url.toString(),
                url.isPattern() ? id : null);
        return id;
    }
}
