package dev.vitrine.cms.publish;

import dev.vitrine.cms.asset.AssetMarks;
import dev.vitrine.cms.asset.Assets;
import dev.vitrine.cms.asset.Linker;
import dev.vitrine.cms.outbox.PageOutbox;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.Precondition;
import dev.vitrine.cms.template.Compiled;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Receipts;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Publishes and withdraws. Each call is one transaction under the page's lock, so of two publishes the later one has the
 * later draft and the higher version. The store is not part of it: the outbox follows.
 */
@Service
public class Publisher {
    /** Its members are as in a {@link Receipt}. */
    public record Withdrawn(boolean stored, Receipts.Reach receipt) {}

    private final Pages pages;
    private final Drafts drafts;
    private final Templates templates;
    private final Assets assets;
    private final History history;
    private final Trials trials;
    private final Channels channels;
    private final PageOutbox outbox;
    private final Reaches reaches;
    private final TransactionTemplate transaction;

    Publisher(
            Pages pages,
            Drafts drafts,
            Templates templates,
            Assets assets,
            History history,
            Trials trials,
            Channels channels,
            PageOutbox outbox,
            Reaches reaches,
            TransactionTemplate transaction) {
        this.pages = pages;
        this.drafts = drafts;
        this.templates = templates;
        this.assets = assets;
        this.history = history;
        this.trials = trials;
        this.channels = channels;
        this.outbox = outbox;
        this.reaches = reaches;
        this.transaction = transaction;
    }

    /** {@code expected} is about the draft, and is of no account in a promotion. */
    public Receipt publish(PageUrl url, Order order, Precondition expected, String by) {
        var signature = new Signature(by, order.note());
        Receipt receipt = transaction.execute(_ -> {
            Page page = pages.lock(url);
            return order.from() instanceof String from
                    ? promote(page, from, order, signature)
                    : freeze(page, order.channel(), expected, signature);
        });
        boolean stored = outbox.flush();
        Version held = order.channel() == Channel.RELEASE ? Version.parse(receipt.version()) : receipt.snapshot();
        return receipt.delivered(stored, reaches.of(url, order.channel(), held, stored));
    }

    /** Empties a channel. Without a release the page is offline. Its history stays. */
    public Withdrawn withdraw(PageUrl url, Channel channel, Signature signature) {
        transaction.executeWithoutResult(_ -> channels.empty(pages.lock(url), channel, signature));
        boolean stored = outbox.flush();
        return new Withdrawn(stored, reaches.of(url, channel, null, stored));
    }

    /** The draft as it would be published, for a release that comes later. The caller has a transaction. */
    public Frozen freezeDraft(PageUrl url) {
        pages.requireNoRival(url);
        return prepare(url, Precondition.NONE).frozen();
    }

    private Receipt freeze(Page page, Channel channel, Precondition expected, Signature signature) {
        Prepared prepared = prepare(page.url(), expected);
        Version version = channels.addSnapshots(List.of(prepared.frozen())).getFirst();
        channels.put(page, channel, version, version, signature);
        return receipt(page, channel, version, version, prepared.tried());
    }

    private record Prepared(Frozen frozen, Trials.Outcome tried) {}

    private Prepared prepare(PageUrl url, Precondition expected) {
        Draft draft = drafts.get(url);
        expected.check(draft);
        Linker linker = assets.linker();
        Compiled template = templates.freeze(draft.template(), linker);
        Map<String, @Nullable Object> data = AssetMarks.freeze(draft.data(), linker::url);
        linker.requireComplete();
        Trials.Outcome tried = trials.run(url, template.plan(), data);
        assets.keep(linker);
        return new Prepared(new Frozen(template.frozen(), data, draft.tag()), tried);
    }

    private Receipt promote(Page page, String from, Order order, Signature signature) {
        Snapshot snapshot = history.snapshot(page, from)
                .orElseThrow(() -> Refusal.conflict(page.url() + " has no version " + from + " to promote."));
        if (order.snapshot() instanceof Version checked && !checked.equals(snapshot.id())) {
            throw Refusal.conflict("The version %s of %s is the snapshot %s, not %s."
                    .formatted(from, page.url(), snapshot.id(), checked));
        }
        Trials.Outcome tried = trials.run(page.url(), templates.thaw(snapshot.template()), snapshot.data());

        Version version = channels.nextVersion();
        Page after = channels.put(page, order.channel(), snapshot.id(), version, signature);
        if (order.endsGray()) channels.empty(after, Channel.GRAY, signature);
        return receipt(page, order.channel(), snapshot.id(), version, tried);
    }

    private static Receipt receipt(
            Page before, Channel channel, Version snapshot, Version version, Trials.Outcome tried) {
        String served = switch (channel) {
            case RELEASE -> version.toString();
            case PREDEPLOY -> Published.PREDEPLOY;
            case GRAY -> Published.GRAY;
        };
        Version replaced = channel == Channel.RELEASE ? before.live() : null;
        return new Receipt(served, snapshot, replaced, tried.count(), tried.failures(), false, null);
    }
}
