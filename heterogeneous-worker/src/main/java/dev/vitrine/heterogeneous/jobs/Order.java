package dev.vitrine.heterogeneous.jobs;

import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A request for a job. A later one of the same name takes its place, and begins again.
 *
 * @param kind null for all
 * @param since for a replay
 */
public record Order(
        Type type, @Nullable String kind, @Nullable Instant since, Instant placedAt) {
    public enum Type {
        /** Fetches every record again. */
        REFRESH,
        /** A refresh after the store lost writes. */
        REFILL,
        /** A refresh that comes by the clock, and gives way to other work. */
        SWEEP,
        /** Builds views from atoms, and calls no source. */
        REBUILD,
        /** Sends every change since a time again. */
        REPLAY,
        /** Sends the urgent changes from just before a failover again, in their own lanes. */
        FAILOVER,
        /** Sends the failed messages again. */
        RETRY
    }

    String name() {
        return name(type, kind);
    }

    static String name(Type type, @Nullable String kind) {
        return type.name().toLowerCase(Locale.ROOT) + (kind == null ? "" : ":" + kind);
    }
}
