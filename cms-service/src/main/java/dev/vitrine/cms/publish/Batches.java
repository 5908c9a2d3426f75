package dev.vitrine.cms.publish;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.Jobs;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.VersionCounter;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.publish.Batch.Outcome;
import dev.vitrine.cms.publish.Batch.State;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes a template's change to every live page that uses it: first to predeploy, then as one release. No draft is read. */
@Service
public class Batches {
    private static final int RECENT = 20;

    private final Rehearsal.Source rehearsals;
    private final BatchMapper mapper;
    private final BatchPredeploy predeploy;
    private final Channels channels;
    private final VersionCounter versions;
    private final Jobs jobs;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;
    private final Audit audit;
    private final Clock clock;

    Batches(
            Rehearsal.Source rehearsals,
            BatchMapper mapper,
            BatchPredeploy predeploy,
            Channels channels,
            VersionCounter versions,
            Jobs jobs,
            PageOutbox outbox,
            TransactionTemplate transaction,
            Audit audit,
            Clock clock) {
        this.rehearsals = rehearsals;
        this.mapper = mapper;
        this.predeploy = predeploy;
        this.channels = channels;
        this.versions = versions;
        this.jobs = jobs;
        this.outbox = outbox;
        this.transaction = transaction;
        this.audit = audit;
        this.clock = clock;
    }

    /** Returns at once. {@code checked} is a dry run's tag, if only that may go out. */
    public Batch start(String template, @Nullable String checked, Signature signature) {
        Rehearsal rehearsal = rehearsals.of(template);
        if (checked != null) requireChecked(rehearsal, checked);
        int total = rehearsal.pages().size();
        if (total == 0) throw Refusal.conflict("No live page uses " + template + ".");
        return get(transaction.execute(_ -> {
            Version id = versions.next();
            mapper.add(new BatchMapper.Row(
                    id,
                    template,
                    rehearsal.tag(),
                    State.PREDEPLOYING,
                    total,
                    null,
                    null,
                    signature.by(),
                    clock.instant(),
                    requireNonNullElse(signature.note(), "Republished with " + template)));
            audit.record("batch.predeploy", template, "batch " + id + ", " + total + " pages");
            jobs.schedule(predeploy, id.toString(), clock.instant());
            return id;
        }));
    }

    public Batch get(Version id) {
        if (mapper.find(id) instanceof BatchMapper.Row row) return describe(row);
        throw Refusal.notFound("There is no batch " + id + ".");
    }

    /** Newest first. */
    public List<Batch> recent(String template) {
        return mapper.recent(template, RECENT).stream().map(this::describe).toList();
    }

    public Listing<Batch.Member> members(Version id, String after, @Nullable Integer limit) {
        var _ = get(id);
        return Listing.of(
                limit,
                count -> mapper.members(id, after, count),
                member -> member.url().toString());
    }

    /** Releases the very snapshots that were predeployed. A page that has had another release since keeps that one. */
    public Batch release(Version id, String by) {
        return finish(id, Set.of(State.PREDEPLOYED), (batch, frozen) -> {
            var signature = new Signature(by, batch.note());
            Map<PageUrl, Page> pages = lock(frozen);
            Map<Boolean, List<Batch.Member>> undisturbed = frozen.stream()
                    .collect(Collectors.partitioningBy(member -> pages.get(member.url()) instanceof Page page
                            && member.base().equals(page.live())));
            List<Batch.Member> going = requireNonNull(undisturbed.get(true));
            if (going.isEmpty()) throw Refusal.conflict("The batch " + id + " has no page left to release.");
            withdrawPredeploys(frozen, pages, signature);
            Version release = channels.put(
                    going.stream()
                            .map(member ->
                                    new Channels.Placement(requireNonNull(pages.get(member.url())), member.snapshot()))
                            .toList(),
                    Channel.RELEASE,
                    signature);
            setOutcome(id, going, Outcome.RELEASED);
            setOutcome(id, requireNonNull(undisturbed.get(false)), Outcome.OVERTAKEN);
            mapper.setState(id, State.RELEASED, release, null);
            audit.record("batch.release", batch.template(), "release " + release + ", " + going.size() + " pages");
        });
    }

    /** Stops it, and withdraws what it has predeployed. */
    public Batch discard(Version id, String by) {
        return finish(id, Set.of(State.PREDEPLOYING, State.PREDEPLOYED, State.FAILED), (batch, frozen) -> {
            withdrawPredeploys(frozen, lock(frozen), new Signature(by, batch.note()));
            mapper.setState(id, State.DISCARDED, null, null);
            audit.record("batch.discard", batch.template(), "batch " + id);
        });
    }

    static void requireChecked(Rehearsal rehearsal, String tag) {
        if (!rehearsal.tag().equals(tag))
            throw Refusal.conflict("A template or an asset has changed since the dry run. Run it again.");
    }

    private Batch finish(Version id, Set<State> from, BiConsumer<BatchMapper.Row, List<Batch.Member>> step) {
        var _ = get(id);
        transaction.executeWithoutResult(_ -> {
            BatchMapper.Row batch = mapper.lock(id);
            if (!from.contains(batch.state()))
                throw Refusal.conflict(
                        "The batch " + id + " is " + batch.state().label() + ".");
            step.accept(
                    batch,
                    mapper.members(id, "", Integer.MAX_VALUE).stream()
                            .filter(member -> member.snapshot() != null)
                            .toList());
        });
        outbox.flush();
        return get(id);
    }

    private Map<PageUrl, Page> lock(List<Batch.Member> members) {
        return channels.lock(members.stream().map(Batch.Member::url).toList());
    }

    /** Only its own. It brings {@code pages} up to date. */
    private void withdrawPredeploys(List<Batch.Member> members, Map<PageUrl, Page> pages, Signature signature) {
        List<Channels.Placement> emptied = new ArrayList<>();
        for (Batch.Member member : members) {
            if (!(pages.get(member.url()) instanceof Page page) || !Objects.equals(page.predeploy(), member.snapshot()))
                continue;
            emptied.add(new Channels.Placement(page, null));
            pages.put(page.url(), page.with(Channel.PREDEPLOY, null));
        }
        channels.put(emptied, Channel.PREDEPLOY, signature);
    }

    private void setOutcome(Version id, List<Batch.Member> members, Outcome outcome) {
        Channels.parts(members.stream().map(member -> PageIds.of(member.url())).toList())
                .forEach(ids -> mapper.setOutcome(id, ids, outcome));
    }

    private Batch describe(BatchMapper.Row row) {
        Map<String, Integer> outcomes = new LinkedHashMap<>();
        mapper.counts(row.id()).stream()
                .sorted(Comparator.comparing(BatchMapper.Count::outcome))
                .forEach(count -> outcomes.put(count.outcome().label(), count.pages()));
        int done = outcomes.values().stream().mapToInt(Integer::intValue).sum();
        return new Batch(
                row.id(),
                row.template(),
                row.state(),
                row.state() == State.PREDEPLOYING ? Math.max(row.total(), done) : done,
                done,
                outcomes,
                row.releaseId(),
                row.problem(),
                row.madeBy(),
                row.madeAt(),
                row.note());
    }
}
