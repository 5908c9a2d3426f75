package dev.vitrine.cms.campaign;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.cms.Jobs;
import dev.vitrine.cms.campaign.Campaign.Outcome;
import dev.vitrine.cms.campaign.Campaign.State;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.publish.Channels;
import dev.vitrine.cms.publish.Signature;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Starts and ends campaigns. Each step is one transaction that begins with the campaign's lock and looks at its state, so
 * however many copies of the CMS try it, and however often, it happens once.
 */
@Component
class CampaignSteps implements Jobs.Job {
    private static final Logger log = LoggerFactory.getLogger(CampaignSteps.class);

    private final CampaignMapper mapper;
    private final Channels channels;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;
    private final Audit audit;
    private final Clock clock;

    CampaignSteps(
            CampaignMapper mapper,
            Channels channels,
            PageOutbox outbox,
            TransactionTemplate transaction,
            Audit audit,
            Clock clock) {
        this.mapper = mapper;
        this.channels = channels;
        this.outbox = outbox;
        this.transaction = transaction;
        this.audit = audit;
        this.clock = clock;
    }

    @Override
    public String name() {
        return "campaign";
    }

    static String subject(Campaign campaign, Instant due) {
        return campaign.id() + "@" + due;
    }

    @Override
    public void run(String subject) {
        Version id = Version.parse(subject.substring(0, subject.indexOf('@')));
        Instant ordered = Instant.parse(subject.substring(subject.indexOf('@') + 1));
        // After downtime all jobs are due at once. Where they share a page, the earlier must not come last.
        for (CampaignMapper.Step earlier : mapper.stepsBefore(id, ordered)) {
            try {
                take(earlier.id(), earlier.dueAt());
            } catch (Refusal refusal) {
                log.debug("The campaign {} is left to its own job.", earlier.id(), refusal);
            }
        }
        take(id, ordered);
        outbox.flush();
    }

    /** Takes the step that was due by that time, unless it has been taken. */
    private void take(Version id, Instant ordered) {
        try {
            transaction.executeWithoutResult(_ -> {
                Campaign campaign = mapper.lock(id);
                if (!(campaign.dueAt() instanceof Instant due) || due.isAfter(ordered)) return;
                if (campaign.state() == State.RUNNING) end(campaign, campaign.madeBy());
                else if (campaign.endsAt() instanceof Instant end
                        && !clock.instant().isBefore(end)) drop(campaign, State.MISSED);
                else start(campaign, campaign.madeBy());
            });
        } catch (Refusal refusal) {
            mapper.setProblem(id, refusal.getMessage());
            throw refusal;
        }
    }

    void start(Campaign campaign, String by) {
        Map<PageUrl, Page> pages = lockPages(campaign);
        List<Channels.Placement> placements = new ArrayList<>();
        for (Campaign.Member member : mapper.members(campaign.id())) {
            Page page = page(pages, member);
            mapper.setRestores(campaign.id(), page.id(), member.liveSnapshot());
            placements.add(new Channels.Placement(page, member.snapshot()));
        }
        Version release = channels.put(placements, Channel.RELEASE, new Signature(by, "Campaign: " + campaign.name()));
        mapper.update(campaign.with(
                campaign.endsAt() == null ? State.RELEASED : State.RUNNING, campaign.endsAt(), release, null));
        audit.record("campaign.start", campaign.name(), "release " + release);
    }

    /** It restores only the pages that still show its snapshot. Whatever else stands there came later, and stays. */
    void end(Campaign campaign, String by) {
        Map<PageUrl, Page> pages = lockPages(campaign);
        List<Channels.Placement> restored = new ArrayList<>();
        List<Page> kept = new ArrayList<>();
        for (Campaign.Member member : mapper.members(campaign.id())) {
            Page page = page(pages, member);
            if (member.snapshot().equals(member.liveSnapshot())) {
                restored.add(new Channels.Placement(page, member.restores()));
                mapper.setOutcome(
                        campaign.id(), page.id(), member.restores() == null ? Outcome.OFFLINE : Outcome.RESTORED);
            } else {
                kept.add(page);
                mapper.setOutcome(campaign.id(), page.id(), Outcome.KEPT);
                mapper.handOn(page.id(), member.snapshot(), member.restores());
            }
        }
        channels.touch(kept);
        Version version = restored.isEmpty()
                ? null
                : channels.put(restored, Channel.RELEASE, new Signature(by, "End of campaign: " + campaign.name()));
        mapper.update(campaign.with(State.ENDED, null, campaign.started(), version));
        audit.record(
                "campaign.end",
                campaign.name(),
                kept.isEmpty()
                        ? ""
                        : "not restored, as changed since: "
                                + kept.stream().map(Page::url).toList());
    }

    /** Nothing more happens, and its pages stay as they are. */
    void drop(Campaign campaign, State state) {
        channels.touch(lockPages(campaign).values());
        mapper.update(campaign.with(state, null, campaign.started(), null));
        audit.record(state == State.MISSED ? "campaign.miss" : "campaign.cancel", campaign.name(), "");
    }

    private Map<PageUrl, Page> lockPages(Campaign campaign) {
        return channels.lock(
                mapper.members(campaign.id()).stream().map(Campaign.Member::url).toList());
    }

    private static Page page(Map<PageUrl, Page> locked, Campaign.Member member) {
        if (locked.get(member.url()) instanceof Page page) return page;
        throw Refusal.conflict(member.url() + " was being moved.");
    }
}
