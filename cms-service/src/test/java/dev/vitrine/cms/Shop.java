package dev.vitrine.cms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.vitrine.catalog.Plans;
import dev.vitrine.cms.TestCms.Answer;
import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Routes;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.store.Store;
import dev.vitrine.store.Stored;
import dev.vitrine.store.embedded.EmbeddedStore;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateLimits;
import dev.vitrine.testkit.RedisServer;
import dev.vitrine.testkit.SqlServer;
import dev.vitrine.web.Peers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.assertj.core.util.Files;
import org.springframework.web.util.UriUtils;

/** A CMS as an operator uses it, and the store as a render node sees it. Kafka is down throughout. */
public final class Shop implements AutoCloseable {
    /** The two ways to run. Each has one shop for the whole JVM, in which tests keep to names of their own. */
    public enum Backend {
        MARIADB_AND_REDIS,
        H2_AND_EMBEDDED;

        private static final Map<Backend, Shop> STARTED = new EnumMap<>(Backend.class);

        public Shop shop() {
            return STARTED.computeIfAbsent(
                    this,
                    _ -> this == MARIADB_AND_REDIS
                            ? on(SqlServer.shared().newDatabase(), RedisServer.start(), Map.of())
                            : embedded());
        }
    }

    /** A template that shows its page's title. */
    public static final String TITLE = "title";

    private static final AtomicLong NAMES = new AtomicLong();

    public final TestCms cms;
    private final StillClock clock = new StillClock();

    private Shop(Map<String, String> settings, Store store) {
        cms = TestCms.start(
                settings,
                builder -> builder.initializers(context -> {
                    context.getBeanFactory().registerSingleton("clock", clock);
                    if (store != null) context.getBeanFactory().registerSingleton("store", store);
                }));
        template(TITLE, "<h1 th:text=\"${page.title}\"></h1>").ok();
    }

    public static Shop on(SqlServer.Database database, RedisServer redis, Map<String, String> more) {
        Map<String, String> settings = TestCms.settings(database);
        settings.put("spring.data.redis.url", redis.url());
        settings.putAll(more);
        return new Shop(settings, null);
    }

    private static Shop embedded() {
        Map<String, String> settings = TestCms.settings(TestCms.h2());
        settings.put("vitrine.store.embedded", "true");
        var file = Files.newTemporaryFile();
        file.deleteOnExit();
        return new Shop(settings, EmbeddedStore.open(file.toPath()));
    }

    /** A name that no other test has. */
    public static String fresh(String stem) {
        return stem + NAMES.incrementAndGet();
    }

    public static String query(String url) {
        return "?url=" + UriUtils.encode(url, UTF_8);
    }

    /** Stops the CMS's clock at this time, or lets it run again if that is null. */
    public void setClock(Instant now) {
        clock.now = now;
    }

    public Answer template(String name, String source) {
        return cms.send("PUT", "/api/templates/" + name, "text/html", source);
    }

    public Answer asset(String path, String mediaType, String body) {
        return cms.send("PUT", "/api/assets/" + UriUtils.encodePath(path, UTF_8), mediaType, body);
    }

    public Answer draft(String url, String template, String data) {
        return cms.send(
                "PUT",
                "/api/pages" + query(url),
                "application/json",
                "{\"template\": \"%s\", \"data\": %s}".formatted(template, data));
    }

    public Answer titled(String url, String title) {
        return draft(url, TITLE, "{\"title\": \"" + title + "\"}");
    }

    public Answer order(String url, String json) {
        return cms.send("POST", "/api/pages/publish" + query(url), "application/json", json);
    }

    public Answer publish(String url, String channel) {
        return order(url, "{\"channel\": \"" + channel + "\"}");
    }

    /** Saves a draft with this title and releases it. */
    public String release(String url, String title) {
        titled(url, title).ok();
        return publish(url, "release").ok().json().get("version").asString();
    }

    public Stored stored(Key key) {
        return cms.bean(Store.class).read(key).join();
    }

    public Map<String, byte[]> hash(String url) {
        return stored(new Key.Page(PageUrl.parse(url))).values();
    }

    public Routes routes() {
        return Routes.fromFields(stored(Key.ROUTES).values());
    }

    /** The file that the store has for an asset's URL. */
    public Asset file(String url) {
        return Asset.fromFields(stored(new Key.AssetFile(Asset.hashIn(url))).values())
                .orElseThrow();
    }

    public String live(String url) {
        return html(url, String.valueOf(Published.fromFields(hash(url)).current()));
    }

    /** Renders a field of a literal page from the store alone. */
    public String html(String url, String field) {
        Snapshot snapshot = Snapshot.parse(hash(url).get(field));
        var page = new Output();
        Plans.compile(snapshot.template(), TemplateLimits.DEFAULT)
                .render(Scope.of(Map.of("page", snapshot.data())), page);
        return page.toString();
    }

    public Origin origin() {
        return cms.bean(Peers.class).client(Origin.class, cms.url(), Duration.ofSeconds(20));
    }

    @Override
    public void close() {
        cms.close();
    }

    private static final class StillClock extends Clock {
        private volatile Instant now;

        @Override
        public Instant instant() {
            return requireNonNullElse(now, Instant.now());
        }

        @Override
        public ZoneId getZone() {
            return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
            return this;
        }
    }
}
