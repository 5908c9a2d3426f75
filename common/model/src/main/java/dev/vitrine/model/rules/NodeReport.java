package dev.vitrine.model.rules;

import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.net.URI;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a render node says of itself with each poll. Counts run from its start, so a report that is lost or heard twice
 * changes nothing.
 *
 * @param node its name, the same after a restart
 * @param address of its internal port
 * @param revision of the rules that it has applied and saved
 * @param changeLogLive whether the change log has spoken within the last second
 * @param tiersDown those whose circuit breaker is open
 * @param schema a digest of its schema
 * @param overrides the switches that were set on this node alone
 * @param hottest its most viewed versions
 */
public record NodeReport(
        String node,
        String site,
        URI address,
        Instant startedAt,
        long revision,
        boolean changeLogLive,
        List<String> tiersDown,
        String schema,
        List<SwitchValue> overrides,
        List<VersionCount> hottest,
        List<GrayCount> grays) {

    /** Views are the requests for which a version was chosen; failures are those of them that it failed to render. */
    public record Count(long views, long failures) {
        public static final Count NONE = new Count(0, 0);

        public Count plus(Count other) {
            return new Count(views + other.views, failures + other.failures);
        }
    }

    public record VersionCount(PageUrl url, String version, long views, long failures) {}

    /**
     * Both sides of a gray, since this node first had a rule for its snapshot.
     *
     * @param lastFailure why the gray last failed to render
     */
    public record GrayCount(
            PageUrl url,
            Version snapshot,
            Count gray,
            Count release,
            @Nullable String lastFailure) {}
}
