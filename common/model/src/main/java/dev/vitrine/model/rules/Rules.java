package dev.vitrine.model.rules;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.List;
import java.util.Map;

/**
 * Everything that SREs have set, as one numbered set. A node takes a set only if its revision is above the one it has.
 *
 * @param format the version of this layout, in which nodes also keep it on disk
 * @param tokens names by the SHA-256 of each token that may override a switch on a node, so that this works with SQL
 *     down
 */
public record Rules(
        int format,
        long revision,
        List<Pin> pins,
        List<Gray> grays,
        List<PageUrl> urlTakedowns,
        List<String> productTakedowns,
        List<SwitchValue> switches,
        Map<String, String> tokens) {
    public static final int FORMAT = 1;
    public static final Rules NONE =
            new Rules(FORMAT, 0, List.of(), List.of(), List.of(), List.of(), List.of(), Map.of());

    public Rules {
        if (format != FORMAT)
            throw new IllegalArgumentException("Rules of format " + format + " need a newer Vitrine.");
    }

    /** Holds a page, or all the pages of a pattern, at one release. */
    public record Pin(PageUrl url, Version version) {}

    /** Gives a share of a page's visitors one snapshot. It is inert once the page's gray is another. */
    public record Gray(PageUrl url, Version snapshot, double percent) {
        /** The same on every node. A visitor who is in stays in as the share grows, and is drawn anew for each gray. */
        public boolean includes(String visitor) {
            return Shares.place(visitor, snapshot.millis()) < percent;
        }
    }
}
