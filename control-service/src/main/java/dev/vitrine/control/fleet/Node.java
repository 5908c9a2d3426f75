package dev.vitrine.control.fleet;

import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.RulePoll;
import java.time.Duration;
import java.time.Instant;

/** A render node as it was last heard of. */
record Node(NodeReport report, Instant heardAt, boolean left) {
    /** A node polls again after each {@link RulePoll#HOLD}. One slow or lost poll does not count against it. */
    private static final Duration SILENCE = RulePoll.HOLD.multipliedBy(4);

    /** With the address, so that two nodes which were given one name are still both counted. */
    static String id(NodeReport report) {
        return report.node() + " " + report.address();
    }

    boolean isLive(Instant now) {
        return !left && isRecent(now);
    }

    /** Whether a report was sent before what is known already, and has been overtaken on its way. */
    boolean outdates(NodeReport other, Instant now) {
        return isRecent(now)
                && report.startedAt().equals(other.startedAt())
                && (left || other.revision() < report.revision());
    }

    private boolean isRecent(Instant now) {
        return heardAt.plus(SILENCE).isAfter(now);
    }
}
