package dev.vitrine.control.rules;

import static java.util.stream.Collectors.groupingBy;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.SqlOutages;
import dev.vitrine.control.ControlSettings;
import dev.vitrine.model.Refusal;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.boot.sql.init.dependency.DependsOnDatabaseInitialization;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * The set of rules. SQL holds the truth, and this copy of control holds the last revision that it has read, from which
 * it answers nodes and people with no I/O.
 *
 * <p>A change takes the lock on the revision's row, catches up, and writes only the rules that it touches. Other copies
 * read only those too, so the work in SQL does not grow with the set.
 */
@Service
@DependsOnDatabaseInitialization
public class RuleBook {
    /** The event of a revision that this copy made. */
    public record Revised(long revision) {}

    /** What a change came to. The revision is the old one if nothing had to change. */
    public record Outcome<T>(long revision, T result) {}

    private record Written<T>(RuleSet set, boolean isNew, T result) {}

    private static final int REVISIONS_REMEMBERED = 1000;
    private static final int ROWS_IN_A_STATEMENT = 250;
    private static final List<Action> STANDING =
            Stream.of(Action.values()).filter(Action::stands).toList();

    private final RuleMapper mapper;
    private final TransactionTemplate transaction;
    private final ApplicationEventPublisher events;
    private final ControlSettings settings;
    private final Audit audit;
    private final Clock clock;
    private final Watched<RuleSet> held;
    private final AtomicLong highestSeen = new AtomicLong();
    private final NavigableMap<Long, Long> heldSince = new ConcurrentSkipListMap<>();

    RuleBook(
            RuleMapper mapper,
            TransactionTemplate transaction,
            ApplicationEventPublisher events,
            ControlSettings settings,
            Audit audit,
            Clock clock) {
        this.audit = audit;
        this.mapper = mapper;
        this.transaction = transaction;
        this.events = events;
        this.settings = settings;
        this.clock = clock;
        this.held = new Watched<>(load(mapper));
    }

    public RuleSet held() {
        return held.get();
    }

    /** The set as soon as it is above this revision, or as it is when the time is up. */
    public RuleSet awaitAbove(long revision, Duration patience) {
        return held.await(set -> set.revision() > revision, patience);
    }

    /** For how many milliseconds this copy has held a revision above this one. */
    public long lagOf(long revision, Instant now) {
        Map.Entry<Long, Long> next = heldSince.higherEntry(revision);
        return next == null ? 0 : Math.max(1, now.toEpochMilli() - next.getValue());
    }

    /** A node has this revision, and would ignore any that is not above it. */
    public void nodeHas(long revision) {
        highestSeen.accumulateAndGet(revision, Math::max);
    }

    /** Takes over what other copies have changed. If SQL has gone back in time, its rules get a revision that nodes take. */
    public void catchUp() {
        long known = highestKnown();
        long stored = mapper.revision();
        if (stored < known) revise(_ -> {});
        else hold(at(stored));
    }

    public void revise(Consumer<Edits> editor) {
        var _ = change(edits -> {
            editor.accept(edits);
            return true;
        });
    }

    /** As {@link #revise}, for a person, who is told what can still be done when SQL is down. */
    public <T> Outcome<T> request(Function<Edits, T> editor) {
        try {
            return change(editor);
        } catch (RuntimeException e) {
            if (!SqlOutages.isOutage(e)) throw e;
            throw Refusal.unavailable("The SQL database is down or busy, so rules cannot be changed. Nodes keep those"
                    + " that they have. You can still override a switch on each node: PUT"
                    + " http://NODE-INTERNAL/api/switches/NAME with {\"value\": …, \"expiresIn\": \"10m\"} and your"
                    + " token. GET /api/nodes gives the addresses.");
        }
    }

    private <T> Outcome<T> change(Function<Edits, T> editor) {
        Written<T> written = transaction.execute(_ -> write(editor));
        hold(written.set());
        if (written.isNew()) events.publishEvent(new Revised(written.set().revision()));
        return new Outcome<>(written.set().revision(), written.result());
    }

    private <T> Written<T> write(Function<Edits, T> editor) {
        RuleSet before = at(mapper.lock());
        var edits = new Edits(before);
        T result = editor.apply(edits);
        long known = highestKnown();
        if (before.revision() < known) {
            String reason =
                    "SQL was at revision %d, behind the nodes' %d, as after a restore. Its rules replace theirs."
                            .formatted(before.revision(), known);
            edits.add(Action.NOTED, new Rule.Restore(known), Signature.ofControl(reason));
        }
        Instant now = Instant.ofEpochMilli(clock.millis());
        long revision = Math.max(Math.max(before.revision(), known) + 1, now.toEpochMilli());
        List<Row> rows = edits.rows(revision, now);
        if (rows.isEmpty()) return new Written<>(before, false, result);

        RuleSet after = before.with(rows);
        if (rows.stream().anyMatch(row -> row.action() == Action.SET && row.kind() != Kind.TOKEN)) {
            requireRoom(before, after);
        }
        rows.stream().gather(Gatherers.windowFixed(ROWS_IN_A_STATEMENT)).forEach(batch -> {
            mapper.addChanges(batch);
            batch.stream().collect(groupingBy(Row::kind)).forEach(mapper::removeRules);
        });
        mapper.addRules(revision, STANDING);
        mapper.setRevision(revision);
        rows.stream().filter(row -> row.kind() != Kind.TOKEN).forEach(row -> row.recordIn(audit));
        return new Written<>(after, true, result);
    }

    private void requireRoom(RuleSet before, RuleSet after) {
        if (after.size() > Math.max(before.size(), settings.maxRules())) {
            throw Refusal.conflict(
                    "That would make %d rules, and there can be %d. Remove some, or raise vitrine.control.max-rules."
                            .formatted(after.size(), settings.maxRules()));
        }
        long room = settings.maxRulesSize().toBytes();
        if (after.json().length > room && after.json().length > before.json().length) {
            throw Refusal.conflict(
                    "The rules would take more than %d bytes. Remove some, or raise vitrine.control.max-rules-size."
                            .formatted(room));
        }
    }

    /** The set in SQL, at this revision or a later one. */
    private RuleSet at(long stored) {
        RuleSet mine = held();
        if (mine.revision() == stored) return mine;
        return mapper.knows(mine.revision()) ? mine.with(mapper.changesAfter(mine.revision())) : load(mapper);
    }

    /** Whatever was committed between the first two reads is applied again by the third. */
    private static RuleSet load(RuleMapper mapper) {
        long revision = mapper.revision();
        return RuleSet.empty(revision).with(mapper.rules()).with(mapper.changesAfter(revision));
    }

    private void hold(RuleSet set) {
        heldSince.putIfAbsent(set.revision(), clock.millis());
        while (heldSince.size() > REVISIONS_REMEMBERED) heldSince.pollFirstEntry();
        held.update(mine -> set.revision() > mine.revision() ? set : mine);
    }

    private long highestKnown() {
        return Math.max(highestSeen.get(), held().revision());
    }
}
