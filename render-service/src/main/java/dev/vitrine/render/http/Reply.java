package dev.vitrine.render.http;

import dev.vitrine.render.read.Reading;
import io.netty.handler.codec.http.HttpResponseStatus;

/**
 * An answer, before the request's conditions and method are applied to it.
 *
 * @param headers for this request alone, each line ending in CRLF. None may hold a user's text
 */
public record Reply(HttpResponseStatus status, Body body, Caching caching, CacheStatus cacheStatus, String headers) {
    public static Reply ok(Body body, Caching caching, Reading reading, String headers) {
        return new Reply(HttpResponseStatus.OK, body, caching, CacheStatus.of(reading), headers);
    }
}
