package dev.vitrine.render.http;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.vitrine.render.read.Reading;
import dev.vitrine.render.read.Tier;
import java.util.List;
import java.util.stream.Stream;

/** The {@code Cache-Status} header of RFC 9211, which says what answered. */
public final class CacheStatus {
    public static final CacheStatus NONE = new CacheStatus("");
    public static final CacheStatus STALE = of("hit; detail=stale");

    private static final List<CacheStatus> BY_TIER = Stream.of(Tier.values())
            .map(tier -> of(tier == Tier.MEMORY ? "hit" : "fwd=miss; detail=" + tier.label()))
            .toList();

    final byte[] header;

    private CacheStatus(String header) {
        this.header = header.getBytes(US_ASCII);
    }

    @SuppressWarnings("EnumOrdinal") // The list is made from the same values.
    public static CacheStatus of(Reading reading) {
        return reading.isStale() ? STALE : BY_TIER.get(reading.tier().ordinal());
    }

    private static CacheStatus of(String parameters) {
        return new CacheStatus("Cache-Status: Vitrine; " + parameters + "\r\n");
    }
}
