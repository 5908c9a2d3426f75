package dev.vitrine.heterogeneous.atoms;

import dev.vitrine.catalog.Schema;
import dev.vitrine.catalog.Source;
import dev.vitrine.lanes.Board;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Pipeline;
import dev.vitrine.model.catalog.RecordId;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Stops a mass deletion, and asks. A wrong address or a truncated table says "not found" of everything, as explicitly as
 * a real deletion does. The built-in catalogue is trusted: only its own API deletes there.
 */
@Component
public class Deletions {
    private static final Logger log = LoggerFactory.getLogger(Deletions.class);
    private static final Duration WINDOW = Duration.ofMinutes(10);
    private static final Duration ALLOWED_FOR = Duration.ofHours(1);
    private static final String HOLD = "hold:";
    private static final String ALLOWED = "allowed:";

    private final Schema schema;
    private final Board board;
    private final Clock clock;
    private final Map<String, Map<RecordId, Instant>> recent = new HashMap<>();

    Deletions(Schema schema, Board board, Clock clock) {
        this.schema = schema;
        this.board = board;
        this.clock = clock;
    }

    /** Whether a source may take these records, which the store has, away. If not, it is held from now on. */
    synchronized boolean admit(String source, Set<RecordId> records, boolean doubtful) {
        if (isAllowed(source)) return true;
        if (isHeld(source)) return false;
        Instant now = clock.instant();
        Map<RecordId, Instant> lost = new HashMap<>(recent.getOrDefault(source, Map.of()));
        lost.values().removeIf(time -> time.plus(WINDOW).isBefore(now));
        records.forEach(id -> lost.put(id, now));
        if (!doubtful && lost.size() <= declared(source).deletionLimit()) {
            recent.put(source, lost);
            return true;
        }
        log.warn("The source {} no longer has {} records. Its deletions wait for a person.", source, lost.size());
        board.put(
                HOLD + source,
                new Pipeline.Hold(
                        source,
                        now,
                        records.stream()
                                .map(RecordId::toString)
                                .sorted()
                                .limit(5)
                                .toList()));
        return false;
    }

    boolean isHeld(String source) {
        return board.get(HOLD + source, Pipeline.Hold.class).isPresent();
    }

    boolean isAllowed(String source) {
        return board.get(ALLOWED + source, Instant.class)
                .filter(clock.instant()::isBefore)
                .isPresent();
    }

    public List<Pipeline.Hold> holds() {
        return board.all(HOLD, Pipeline.Hold.class);
    }

    /** Ends a hold. If the deletions are not allowed, the source is taken to be mended, and is watched as before. */
    public synchronized void decide(String source, boolean allow) {
        var _ = declared(source);
        board.put(ALLOWED + source, allow ? clock.instant().plus(ALLOWED_FOR) : null);
        board.put(HOLD + source, null);
        recent.remove(source);
    }

    private Source declared(String name) {
        if (schema.sources().get(name) instanceof Source source) return source;
        throw Refusal.notFound("The schema has no source \"" + name + "\".");
    }
}
