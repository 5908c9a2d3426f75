package dev.vitrine.control.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.SwitchValue;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One rule as control keeps it, which is more than a node needs to know. SQL holds it as JSON. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public sealed interface Rule {
    /** There is at most one rule for a target. */
    Target target();

    /** {@code rollback} says that it began by going back to what a release replaced, and not by naming a version. */
    record Pin(PageUrl url, Version version, boolean rollback) implements Rule {
        @Override
        public Target target() {
            return Kind.PIN.of(url);
        }
    }

    /**
     * A share of a page's visitors for one snapshot.
     *
     * @param steps of a rollout, or none for a plain share
     * @param step which of them is in force, from 1; or 0
     * @param aborted why the guard took the share away. Nodes are not sent such a rule
     */
    record Gray(
            PageUrl url,
            Version snapshot,
            double percent,
            boolean guard,
            List<Step> steps,
            int step,
            @Nullable String aborted)
            implements Rule {
        @Override
        public Target target() {
            return Kind.GRAY.of(url);
        }

        public Gray nextStep() {
            return new Gray(url, snapshot, steps.get(step).percent(), guard, steps, step + 1, null);
        }

        public Gray abort(String reason) {
            return new Gray(url, snapshot, 0, guard, steps, step, reason);
        }
    }

    /** A rollout stays at a step until it has lasted for {@code hold}, and the gray has had {@code minViews} in it. */
    record Step(double percent, String hold, long minViews) {}

    /** Of a URL, or else of a product. */
    record Takedown(@Nullable PageUrl url, @Nullable String product) implements Rule {
        /** From a caller's query. */
        public static Takedown of(@Nullable String url, @Nullable String product) {
            if (url != null && product == null) return new Takedown(PageUrl.parse(url), null);
            if (url == null && product != null) return new Takedown(null, new RecordId("product", product).id());
            throw Refusal.invalid("Give either ?url=URL or ?product=ID.");
        }

        @Override
        public Target target() {
            return Kind.TAKEDOWN.of(url == null ? "product:" + product : url);
        }
    }

    /** See {@link SwitchValue}. */
    record Setting(
            String name,
            Object value,
            @Nullable String site,
            @Nullable Instant expiresAt) implements Rule {
        public static Target target(String name, @Nullable String site) {
            return Kind.SWITCH.of(site == null ? name : name + "@" + site);
        }

        @Override
        public Target target() {
            return target(name, site);
        }

        public SwitchValue forNodes() {
            return new SwitchValue(name, value, site, expiresAt);
        }
    }

    /** An API token, by which nodes let an SRE override a switch. The public API shows its name alone. */
    record Token(String name, @Nullable String hash) implements Rule {
        @Override
        public Target target() {
            return Kind.TOKEN.of(name);
        }
    }

    /** Only in the history: SQL was found behind the nodes, which had the revision {@code lost}. */
    record Restore(long lost) implements Rule {
        @Override
        public Target target() {
            return Kind.RESTORE.of("");
        }
    }
}
