package dev.vitrine.cms.campaign;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.vitrine.backoffice.Audit;
import dev.vitrine.backoffice.PageIds;
import dev.vitrine.cms.Jobs;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.VersionCounter;
import dev.vitrine.cms.Zones;
import dev.vitrine.cms.campaign.Campaign.State;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.publish.Channels;
import dev.vitrine.cms.publish.Frozen;
import dev.vitrine.cms.publish.Publisher;
import dev.vitrine.cms.publish.RulesOnPages;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Schedules campaigns, and lets a person start, end or cancel one before its time. */
@Service
public class Campaigns {
    public record Details(@JsonUnwrapped Campaign campaign, List<Campaign.Member> pages, List<Warning> warnings) {}

    /** What an order comes to, before anything is stored. */
    public record Outlook(
            String zone, Instant startsAt, @Nullable Instant endsAt, List<Warning> warnings) {}

    private final CampaignMapper mapper;
    private final CampaignSteps steps;
    private final Publisher publisher;
    private final Channels channels;
    private final RulesOnPages rules;
    private final VersionCounter versions;
    private final Jobs jobs;
    private final PageOutbox outbox;
    private final TransactionTemplate transaction;
    private final Audit audit;
    private final Clock clock;

    Campaigns(
            CampaignMapper mapper,
            CampaignSteps steps,
            Publisher publisher,
            Channels channels,
            RulesOnPages rules,
            VersionCounter versions,
            Jobs jobs,
            PageOutbox outbox,
            TransactionTemplate transaction,
            Audit audit,
            Clock clock) {
        this.mapper = mapper;
        this.steps = steps;
        this.publisher = publisher;
        this.channels = channels;
        this.rules = rules;
        this.versions = versions;
        this.jobs = jobs;
        this.outbox = outbox;
        this.transaction = transaction;
        this.audit = audit;
        this.clock = clock;
    }

    /** Refuses what {@link #schedule} would, and stores nothing. */
    public Outlook check(CampaignOrder order) {
        Outlook outlook = outlook(order);
        transaction.executeWithoutResult(status -> {
            status.setRollbackOnly();
            order.pages().forEach(this::freeze);
        });
        return outlook;
    }

    /** Freezes each page's draft. Whatever happens to drafts, templates and assets afterwards, this is what goes out. */
    public Details schedule(CampaignOrder order, String by) {
        Outlook when = outlook(order);
        Version id = transaction.execute(_ -> {
            Map<PageUrl, Page> pages = channels.lock(order.pages());
            List<Version> snapshots = channels.addSnapshots(
                    order.pages().stream().map(this::freeze).toList());
            var campaign = new Campaign(
                    versions.next(),
                    order.name(),
                    when.zone(),
                    when.startsAt(),
                    when.endsAt(),
                    State.SCHEDULED,
                    when.startsAt(),
                    null,
                    null,
                    null,
                    by,
                    clock.instant());
            mapper.add(campaign);
            audit.record("campaign.schedule", campaign.name(), "from " + when.startsAt() + ", " + order.pages());
            for (int i = 0; i < snapshots.size(); i++)
                mapper.addPage(campaign.id(), PageIds.of(order.pages().get(i)), snapshots.get(i));
            if (when.endsAt() instanceof Instant end) jobs.schedule(steps, CampaignSteps.subject(campaign, end), end);
            if (order.start() == null) {
                steps.start(campaign, by);
            } else {
                jobs.schedule(steps, CampaignSteps.subject(campaign, when.startsAt()), when.startsAt());
                channels.touch(pages.values());
            }
            return campaign.id();
        });
        outbox.flush();
        return get(id);
    }

    /** Newest first. */
    public Listing<Campaign> list(@Nullable Version after, @Nullable Integer limit) {
        return Listing.of(
                limit,
                count -> mapper.list(after == null ? Long.MAX_VALUE : after.millis(), count),
                campaign -> campaign.id().toString());
    }

    public Details get(Version id) {
        Campaign campaign = find(id);
        List<Campaign.Member> members = mapper.members(id);
        List<Warning> warnings = new ArrayList<>();
        if (campaign.dueAt() == null && campaign.state() != State.RELEASED)
            return new Details(campaign, members, warnings);
        for (Campaign.Member member : members) {
            warnings.addAll(warnings(member.url(), id, campaign.startsAt(), campaign.endsAt()));
            if (campaign.state() == State.RUNNING && !member.snapshot().equals(member.liveSnapshot()))
                warnings.add(Warning.Kind.LATER_RELEASE.on(member.url(), null));
        }
        return new Details(campaign, members, warnings);
    }

    public Details startNow(Version id, String by) {
        return change(id, Set.of(State.SCHEDULED), campaign -> steps.start(campaign, by));
    }

    public Details endNow(Version id, String by) {
        return change(id, Set.of(State.RUNNING, State.RELEASED), campaign -> steps.end(campaign, by));
    }

    /** One that is running loses its end, and its pages stay. */
    public Details cancel(Version id) {
        return change(
                id,
                Set.of(State.SCHEDULED, State.RUNNING),
                campaign -> steps.drop(campaign, campaign.state() == State.RUNNING ? State.RELEASED : State.CANCELLED));
    }

    private Details change(Version id, Set<State> from, Consumer<Campaign> step) {
        var _ = find(id);
        transaction.executeWithoutResult(_ -> {
            Campaign campaign = mapper.lock(id);
            if (!from.contains(campaign.state()))
                throw Refusal.conflict("The campaign " + campaign.name() + " is "
                        + campaign.state().label() + ".");
            step.accept(campaign);
        });
        outbox.flush();
        return get(id);
    }

    private Campaign find(Version id) {
        if (mapper.find(id) instanceof Campaign campaign) return campaign;
        throw Refusal.notFound("There is no campaign " + id + ".");
    }

    private Frozen freeze(PageUrl url) {
        try {
            return publisher.freezeDraft(url);
        } catch (Refusal refusal) {
            throw refusal.with("field", "pages").with("url", url);
        }
    }

    private Outlook outlook(CampaignOrder order) {
        ZoneId zone = Zones.parse(requireNonNullElse(order.zone(), "UTC"), "zone");
        Instant now = clock.instant();
        Instant start = order.start() instanceof String text ? WallTime.parse(text, zone, "start") : now;
        Instant end = order.end() instanceof String text ? WallTime.parse(text, zone, "end") : null;
        if (start.isBefore(now)) {
            throw Refusal.invalid(order.start() + " has passed in " + zone + ". To release now, leave the start out.")
                    .with("field", "start");
        }
        if (end != null && !end.isAfter(start))
            throw Refusal.invalid("The end must be after the start.").with("field", "end");
        return new Outlook(
                zone.getId(),
                start,
                end,
                order.pages().stream()
                        .flatMap(url -> warnings(url, null, start, end).stream())
                        .toList());
    }

    private List<Warning> warnings(PageUrl url, @Nullable Version self, Instant start, @Nullable Instant end) {
        List<Warning> warnings = new ArrayList<>();
        for (Campaign other : mapper.pendingOn(PageIds.of(url))) {
            if (!other.id().equals(self)
                    && (within(start, other.startsAt(), other.endsAt()) || within(other.startsAt(), start, end)))
                warnings.add(Warning.Kind.OVERLAP.on(url, other.name()));
        }
        for (String rule : rules.on(PageIds.of(url)))
            warnings.add(Warning.Kind.valueOf(rule.toUpperCase(Locale.ROOT)).on(url, null));
        return warnings;
    }

    /** A campaign with no end is a moment: a release, which any later one may replace. */
    private static boolean within(Instant moment, Instant start, @Nullable Instant end) {
        return moment.equals(start) || (end != null && moment.isAfter(start) && moment.isBefore(end));
    }
}
