package dev.vitrine.cms.publish;

import dev.vitrine.cms.Labelled;
import dev.vitrine.model.page.PageUrl;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What republishing the pages that use a template would do.
 *
 * @param tag give it to the batch, which then takes only the templates and assets that were checked
 * @param changes the templates and assets that would go out: a page always takes the newest of all that it uses
 * @param verdicts how many pages got each
 * @param pages the first {@link #LISTED}, worst first
 */
public record DryRun(
        String template,
        String tag,
        int renders,
        List<String> changes,
        Map<String, Integer> verdicts,
        List<Failure> failures,
        List<Emptied> emptied,
        List<Judged> pages) {
    static final int LISTED = 200;

    public enum Verdict implements Labelled {
        /** It fails where it did not before. A batch leaves it out. */
        FAILS,
        EMPTIED,
        /** A campaign is running on it. A batch leaves it out, or the campaign's end could not restore it. */
        CAMPAIGN,
        CHANGED,
        /** It has older templates, which give the same HTML. */
        SAME,
        /** It has these templates already. */
        CURRENT
    }

    public record Judged(PageUrl url, Verdict verdict) {}

    /** One of the renders that show a finding. {@code id} is its record's. */
    public record Example(PageUrl url, @Nullable String id) {}

    /** {@code isNew} is false if these renders fail today as well. */
    public record Failure(
            String template, int line, int column, String reason, boolean isNew, int renders, List<Example> examples) {}

    /** {@code was} is from the first example. */
    public record Emptied(String field, String was, int renders, List<Example> examples) {}

    /** How many pages a batch would take. */
    public int ready() {
        return count(Verdict.EMPTIED) + count(Verdict.CHANGED) + count(Verdict.SAME);
    }

    public int total() {
        return verdicts.values().stream().mapToInt(Integer::intValue).sum();
    }

    public int count(Verdict verdict) {
        return verdicts.getOrDefault(verdict.label(), 0);
    }
}
