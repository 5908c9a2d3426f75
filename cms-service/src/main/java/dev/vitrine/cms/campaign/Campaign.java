package dev.vitrine.cms.campaign;

import dev.vitrine.cms.Labelled;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Pages that are released together.
 *
 * @param dueAt its next start or end, or null if nothing more is to happen
 * @param started the release with which it started
 * @param ended the version under which it restored its pages
 * @param problem why what is due has not happened yet. It is tried again by itself
 */
public record Campaign(
        Version id,
        String name,
        String zone,
        Instant startsAt,
        @Nullable Instant endsAt,
        State state,
        @Nullable Instant dueAt,
        @Nullable Version started,
        @Nullable Version ended,
        @Nullable String problem,
        String madeBy,
        Instant madeAt) {
    public enum State implements Labelled {
        SCHEDULED,
        /** Started, with an end to come. */
        RUNNING,
        /** Started, with no end. */
        RELEASED,
        ENDED,
        CANCELLED,
        /** The CMS was down from before its start until after its end. */
        MISSED
    }

    /** What its end did to a page. */
    public enum Outcome implements Labelled {
        RESTORED,
        /** It had been offline before, and is so again. */
        OFFLINE,
        /** Somebody had released it or taken it offline since, and that stands. */
        KEPT
    }

    /**
     * One of its pages.
     *
     * @param restores the snapshot that the end brings back; null before the start, and for a page that was offline
     * @param liveSnapshot what shoppers see there now
     * @param draftChanged whether the draft is no longer the one that was frozen
     */
    public record Member(
            PageUrl url,
            Version snapshot,
            @Nullable Version restores,
            @Nullable Outcome outcome,
            @Nullable Version liveSnapshot,
            boolean draftChanged) {}

    Campaign with(State next, @Nullable Instant due, @Nullable Version start, @Nullable Version end) {
        return new Campaign(id, name, zone, startsAt, endsAt, next, due, start, end, null, madeBy, madeAt);
    }
}
