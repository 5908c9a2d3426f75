package dev.vitrine.cms.publish;

import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Receipts;
import dev.vitrine.templating.TemplateException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a publish did.
 *
 * @param version what {@code Vitrine-Version} will say: the release's timestamp, {@code predeploy} or {@code abVersion}
 * @param replaced the release that was live before this one
 * @param trials how many trial renders there were
 * @param stored whether the store has it yet. If not, it is safe in SQL, and gets there by itself
 * @param receipt on how many nodes shoppers see it, and what hides it
 */
public record Receipt(
        String version,
        Version snapshot,
        @Nullable Version replaced,
        int trials,
        List<FailedTrial> failures,
        boolean stored,
        Receipts.@Nullable Reach receipt) {
    /** A render that failed. {@code id} is its record's, or null for a literal URL. */
    public record FailedTrial(@Nullable String id, String template, int line, int column, String reason) {
        static FailedTrial of(@Nullable String id, TemplateException fault) {
            return new FailedTrial(id, fault.template(), fault.line(), fault.column(), fault.reason());
        }
    }

    Receipt delivered(boolean stored, Receipts.Reach reach) {
        return new Receipt(version, snapshot, replaced, trials, failures, stored, reach);
    }
}
