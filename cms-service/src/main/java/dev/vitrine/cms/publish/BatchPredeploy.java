package dev.vitrine.cms.publish;

import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.Jobs;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.publish.Batch.Outcome;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Freezes and predeploys a batch's pages, a few in each transaction: no publish waits long, and a new start goes on where it stopped. */
@Component
class BatchPredeploy implements Jobs.Job {
    private final Rehearsal.Source rehearsals;
    private final BatchMapper mapper;
    private final Channels channels;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;

    BatchPredeploy(
            Rehearsal.Source rehearsals,
            BatchMapper mapper,
            Channels channels,
            PageOutbox outbox,
            TransactionTemplate transaction) {
        this.rehearsals = rehearsals;
        this.mapper = mapper;
        this.channels = channels;
        this.outbox = outbox;
        this.transaction = transaction;
    }

    @Override
    public String name() {
        return "predeploy-batch";
    }

    @Override
    public void run(String subject) {
        BatchMapper.Row batch = requireNonNull(mapper.find(Version.parse(subject)));
        try {
            Rehearsal rehearsal = rehearsals.of(batch.template());
            Batches.requireChecked(rehearsal, batch.tag());
            whileUnderWay(batch, rehearsal::keepAssets);
            for (List<LivePage> some : Rehearsal.parts(rehearsal.pages())) {
                if (!whileUnderWay(batch, () -> predeploy(batch, rehearsal, some))) return;
            }
            outbox.flush();
            whileUnderWay(batch, () -> mapper.setState(batch.id(), Batch.State.PREDEPLOYED, null, null));
        } catch (Refusal refusal) {
            whileUnderWay(batch, () -> mapper.setState(batch.id(), Batch.State.FAILED, null, refusal.getMessage()));
        }
    }

    private boolean whileUnderWay(BatchMapper.Row batch, Runnable step) {
        return transaction.execute(_ -> {
            boolean underWay = mapper.lock(batch.id()).state() == Batch.State.PREDEPLOYING;
            if (underWay) step.run();
            return underWay;
        });
    }

    private void predeploy(BatchMapper.Row batch, Rehearsal rehearsal, List<LivePage> listed) {
        List<String> ids = listed.stream().map(page -> PageIds.of(page.url())).toList();
        Map<PageUrl, Page> locked =
                channels.lock(listed.stream().map(LivePage::url).toList());
        Map<PageUrl, LivePage> present = new HashMap<>();
        mapper.livePages(ids).forEach(page -> present.put(page.url(), page));
        Set<String> done = mapper.done(batch.id(), ids);
        Map<String, Batch.Member> members = new HashMap<>();
        List<Rehearsal.Part> taken = new ArrayList<>();
        for (Rehearsal.Part part : rehearsal.load(listed)) {
            String id = PageIds.of(part.page.url());
            if (done.contains(id)) continue;
            if (leftOut(part, present.get(part.page.url())) instanceof Batch.Member member) members.put(id, member);
            else taken.add(part);
        }
        List<Version> snapshots = channels.addSnapshots(taken.stream()
                .map(part -> new Frozen(requireNonNull(part.template()), part.live.data(), part.page.draftTag()))
                .toList());
        List<Channels.Placement> placements = new ArrayList<>();
        for (int i = 0; i < taken.size(); i++) {
            LivePage page = requireNonNull(present.get(taken.get(i).page.url()));
            Outcome outcome = page.predeployBusy() ? Outcome.FROZEN : Outcome.PREDEPLOYED;
            members.put(
                    PageIds.of(page.url()), new Batch.Member(page.url(), page.live(), snapshots.get(i), outcome, null));
            if (outcome == Outcome.PREDEPLOYED)
                placements.add(new Channels.Placement(requireNonNull(locked.get(page.url())), snapshots.get(i)));
        }
        channels.put(placements, Channel.PREDEPLOY, new Signature(batch.madeBy(), batch.note()));
        if (!members.isEmpty()) mapper.addMembers(batch.id(), members);
    }

    /** Why the page is not taken, or null if it is. */
    private static Batch.@Nullable Member leftOut(Rehearsal.Part part, @Nullable LivePage present) {
        LivePage page = part.page;
        BiFunction<Outcome, @Nullable String, Batch.Member> because =
                (outcome, reason) -> new Batch.Member(page.url(), page.live(), null, outcome, reason);
        if (present == null || !present.live().equals(page.live())) return because.apply(Outcome.OVERTAKEN, null);
        if (part.isCurrent()) return because.apply(Outcome.CURRENT, null);
        if (present.inCampaign()) return because.apply(Outcome.CAMPAIGN, null);
        for (String id : part.ids()) {
            Rehearsal.Result result = part.after(id);
            if (part.isBrokenBy(result, id))
                return because.apply(
                        Outcome.FAILS, requireNonNull(result.failure()).reason());
        }
        return null;
    }
}
