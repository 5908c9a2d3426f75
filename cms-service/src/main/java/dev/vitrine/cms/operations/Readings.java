package dev.vitrine.cms.operations;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What control answers, as far as the screens show it. */
final class Readings {
    private Readings() {}

    record Node(
            String node,
            String site,
            String address,
            String health,
            List<String> problems,
            long lagMillis,
            Instant startedAt,
            List<Setting> overrides) {
        public boolean live() {
            return health.equals("ok") || health.equals("degraded");
        }
    }

    record Rules(long revision, List<Rule> pins, List<Rule> grays, List<Rule> takedowns, List<Rule> switches) {}

    /** Each kind of rule has some of these members. */
    record Rule(
            @Nullable String url,
            @Nullable String product,
            @Nullable String name,
            @Nullable String version,
            @Nullable BigDecimal percent,
            @Nullable Object value,
            @Nullable String madeBy,
            @Nullable Instant madeAt,
            @Nullable String reason) {
        public String target() {
            return Stream.of(url, product, name)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse("");
        }

        public String setTo() {
            if (percent != null) return percent.stripTrailingZeros().toPlainString() + "%";
            return Objects.toString(version == null ? value : version, "");
        }
    }

    record Revision(long revision, String madeBy, Instant madeAt, List<Change> changes) {}

    record Change(
            String kind, String action, Rule rule, @Nullable String reason) {}

    record Switch(
            String name,
            String type,
            String description,
            @JsonProperty("default") @Nullable Object byDefault,
            @Nullable Object value,
            List<Setting> settings,
            List<String> overriddenOn) {}

    record Setting(
            String name,
            Object value,
            @Nullable String site,
            @Nullable Instant expiresAt,
            @Nullable String madeBy,
            @Nullable String reason) {}

    record Release(
            String id,
            String publishedBy,
            Instant publishedAt,
            @Nullable String note,
            List<Released> pages) {
        public boolean rolledBack() {
            return hasEarlier()
                    && pages.stream()
                            .allMatch(page ->
                                    page.replaced() == null || page.replaced().equals(page.pinnedTo()));
        }

        public boolean hasEarlier() {
            return pages.stream().anyMatch(page -> page.replaced() != null);
        }
    }

    record Released(
            String url,
            @Nullable String replaced,
            boolean live,
            @Nullable String pinnedTo) {}

    record Rollout(
            String url,
            String snapshot,
            double percent,
            List<Step> steps,
            int step,
            @Nullable String aborted,
            String madeBy,
            Instant madeAt,
            String state,
            Count gray,
            Count release) {}

    record Step(double percent, String hold) {}

    record Count(long views, long failures) {
        public double failureRate() {
            return views == 0 ? 0 : 100.0 * failures / views;
        }
    }

    record Explained(List<Explanation> nodes) {
        public boolean agree() {
            return nodes.stream()
                            .filter(node -> node.error() == null)
                            .map(node -> node.status() + " " + node.version())
                            .distinct()
                            .count()
                    <= 1;
        }
    }

    /** A node that did not answer has only its name and {@code error}. */
    record Explanation(
            String node,
            @Nullable String error,
            @Nullable Integer status,
            @Nullable String page,
            @Nullable String version,
            @Nullable String rule,
            @Nullable String tier,
            @Nullable Boolean stale,
            @Nullable List<String> records,
            @Nullable String problem) {}
}
