package dev.vitrine.render.asset;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.Key;
import dev.vitrine.model.page.Asset;
import dev.vitrine.render.gzip.Gzip;
import dev.vitrine.render.http.Body;
import dev.vitrine.render.http.Caching;
import dev.vitrine.render.http.ErrorPages;
import dev.vitrine.render.http.Reply;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Reading;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Serves assets. Their URLs hold their hash, so anyone may keep them for good. */
@Component
public final class Assets {
    private static final Pattern COMPRESSIBLE = Pattern.compile("text/.*|.*(json|xml|javascript|/ttf|/otf)\\b.*");
    /** A document among the assets must not run scripts as the shop. */
    private static final Pattern DOCUMENT = Pattern.compile(".*(html|xml).*");

    private record Held(@Nullable Body plain, @Nullable Body gzip) implements Weighed {
        @Override
        public int weight() {
            return (plain == null ? 0 : plain.weight()) + (gzip == null ? 0 : gzip.weight());
        }
    }

    private record ByHash(String hash) implements Address<Held> {
        @Override
        public Key key() {
            return new Key.AssetFile(hash);
        }

        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return shelves.assets;
        }

        @Override
        public Held decode(Map<String, byte[]> fields) {
            return Asset.fromFields(fields).map(asset -> hold(hash, asset)).orElse(new Held(null, null));
        }
    }

    public CompletableFuture<Reply> answer(String hash, Request request, Reading reading) {
        return reading.get(new ByHash(hash), held -> held.plain() == null).thenApply(copy -> {
            Held held = copy.value();
            Body body = held.gzip() != null && request.acceptsGzip() ? held.gzip() : held.plain();
            return body == null ? ErrorPages.NOT_FOUND : Reply.ok(body, Caching.FOREVER, reading, "");
        });
    }

    private static Held hold(String hash, Asset asset) {
        String mediaType = asset.mediaType().replaceAll("[^ -~]", "");
        String kind = mediaType.toLowerCase(Locale.ROOT);
        String headers = "X-Content-Type-Options: nosniff\r\nAccess-Control-Allow-Origin: *\r\n"
                + (DOCUMENT.matcher(kind).matches() ? "Content-Security-Policy: sandbox\r\n" : "");
        var description = new Body.Description(mediaType, hash, 0, headers);
        Body gzip = COMPRESSIBLE.matcher(kind).matches()
                ? new Body(description, Gzip.compressHard(asset.body()), true)
                : null;
        return new Held(new Body(description, asset.body(), false), gzip);
    }
}
