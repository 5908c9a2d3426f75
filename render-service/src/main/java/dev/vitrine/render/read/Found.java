package dev.vitrine.render.read;

import dev.vitrine.model.Digests;
import java.util.Map;
import java.util.function.Supplier;

/**
 * One tier's answer.
 *
 * @param digest of the whole hash, as the change log would announce it
 * @param asOf when this was the newest value, in microseconds
 * @param size in bytes, once unpacked
 * @param fromSilence whether it came from a server whose change log is silent
 */
record Found(
        Tier tier,
        long digest,
        long asOf,
        long changedAt,
        int size,
        Supplier<Map<String, byte[]>> fields,
        boolean fromSilence) {
    Found(Tier tier, long digest, long asOf, long changedAt, int size, Supplier<Map<String, byte[]>> fields) {
        this(tier, digest, asOf, changedAt, size, fields, false);
    }

    Found inSilence() {
        return new Found(tier, digest, asOf, changedAt, size, fields, true);
    }

    /** An answer that has no stamp from the store. */
    static Found of(Tier tier, Map<String, byte[]> fields, long asOf, long changedAt) {
        int size = fields.values().stream().mapToInt(value -> value.length).sum();
        return new Found(tier, Digests.of(fields), asOf, changedAt, size, () -> fields);
    }
}
