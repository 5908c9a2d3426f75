package dev.vitrine.render.http;

import dev.vitrine.render.read.Reading;
import io.netty.handler.codec.http.HttpResponseStatus;

/** An answer, before the request's conditions and method are applied to it. */
public record Reply(HttpResponseStatus status, Body body, Caching caching, CacheStatus cacheStatus) {
    public static Reply ok(Body body, Caching caching, Reading reading) {
        return new Reply(HttpResponseStatus.OK, body, caching, CacheStatus.of(reading));
    }
}
