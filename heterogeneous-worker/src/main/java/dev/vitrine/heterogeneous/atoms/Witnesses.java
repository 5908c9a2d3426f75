package dev.vitrine.heterogeneous.atoms;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Source;
import dev.vitrine.heterogeneous.source.Answer;
import dev.vitrine.heterogeneous.source.Sources;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Tells fetch-now whether to believe a "not found". Those cannot be counted, since a crawler asks for any number of ids
 * that never existed, and the store that knows which did may be down. So the source is asked for a few records that it
 * is known to have. One that denies them all is broken.
 */
@Component
class Witnesses {
    private static final int ENOUGH = 5;
    private static final Duration VERDICT_LIFE = Duration.ofSeconds(1);

    private record Verdict(boolean credible, Instant until) {}

    private final Sources sources;
    private final Deletions deletions;
    private final Clock clock;
    private final Map<String, Set<RecordId>> known = new ConcurrentHashMap<>();
    private final Map<String, AtomicReference<@Nullable Verdict>> verdicts = new ConcurrentHashMap<>();

    Witnesses(Sources sources, Deletions deletions, Clock clock) {

        this.sources = sources;
        this.deletions = deletions;
        this.clock = clock;
    }

    void note(RecordId id, boolean exists) {
        Set<RecordId> some = knownOf(id.kind());
        if (!exists) some.remove(id);
        else if (some.size() < ENOUGH) some.add(id);
    }

    boolean vouchFor(Answer.Gone gone, String kind) {
        if (gone.source().equals(Source.BUILT_IN) || deletions.isAllowed(gone.source())) return true;
        if (deletions.isHeld(gone.source())) return false;
        AtomicReference<@Nullable Verdict> last = verdicts.computeIfAbsent(kind, _ -> new AtomicReference<>());
        synchronized (last) {
            if (last.get() instanceof Verdict verdict && clock.instant().isBefore(verdict.until()))
                return verdict.credible();
            boolean credible = isCredible(kind);
            last.set(new Verdict(credible, clock.instant().plus(VERDICT_LIFE)));
            return credible;
        }
    }

    private boolean isCredible(String kind) {
        List<RecordId> remembered = List.copyOf(knownOf(kind));
        if (anyExists(remembered)) return true;
        try {
            List<RecordId> listed = sources.list(kind, null).ids().stream()
                    .filter(RecordId::isValid)
                    .limit(ENOUGH)
                    .map(id -> new RecordId(kind, id))
                    .toList();
            return listed.isEmpty() ? remembered.isEmpty() : anyExists(listed);
        } catch (Refusal _) {
            return false;
        }
    }

    private boolean anyExists(List<RecordId> ids) {
        for (RecordId id : ids) {
            if (sources.fetch(Map.of(id, List.of(Kind.BASE))).get(id) instanceof Answer.Atoms) {
                note(id, true);
                return true;
            }
        }
        return false;
    }

    private Set<RecordId> knownOf(String kind) {
        return known.computeIfAbsent(kind, _ -> ConcurrentHashMap.newKeySet());
    }
}
