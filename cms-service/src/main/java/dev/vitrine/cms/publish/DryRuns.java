package dev.vitrine.cms.publish;

import dev.vitrine.cms.publish.DryRun.Verdict;
import dev.vitrine.model.page.FrozenTemplate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Renders every live page that uses a template, old against new, and changes nothing. */
@Service
public class DryRuns {
    private static final int EXAMPLES = 5;

    private final Rehearsal.Source rehearsals;

    DryRuns(Rehearsal.Source rehearsals) {
        this.rehearsals = rehearsals;
    }

    public DryRun run(String template) {
        Rehearsal rehearsal = rehearsals.of(template);
        var findings = new Findings();
        List<DryRun.Judged> pages = new ArrayList<>();
        for (List<LivePage> some : Rehearsal.parts(rehearsal.pages())) {
            for (Rehearsal.Part part : rehearsal.load(some))
                pages.add(new DryRun.Judged(part.page.url(), findings.judge(part)));
        }
        pages.sort(Comparator.comparing(DryRun.Judged::verdict));
        Map<String, Integer> verdicts = new LinkedHashMap<>();
        pages.forEach(page -> verdicts.merge(page.verdict().label(), 1, Integer::sum));
        return new DryRun(
                template,
                rehearsal.tag(),
                findings.renders,
                List.copyOf(findings.changes),
                verdicts,
                findings.failures.values().stream()
                        .sorted(Comparator.comparing(failure -> !failure.isNew()))
                        .limit(DryRun.LISTED)
                        .toList(),
                findings.emptied.values().stream().limit(DryRun.LISTED).toList(),
                pages.stream().limit(DryRun.LISTED).toList());
    }

    /** A break in a shared template shows on every page, so each finding is told once, with a count. */
    private static final class Findings {
        private final Set<String> changes = new TreeSet<>();
        private final Map<List<Object>, DryRun.Failure> failures = new LinkedHashMap<>();
        private final Map<String, DryRun.Emptied> emptied = new LinkedHashMap<>();
        private int renders;

        Verdict judge(Rehearsal.Part part) {
            if (part.isCurrent()) return Verdict.CURRENT;
            if (part.page.inCampaign()) return Verdict.CAMPAIGN;
            if (part.template() instanceof FrozenTemplate next) {
                noteChanges(part.live.template().sources(), next.sources());
                noteChanges(part.live.template().assets(), next.assets());
            }
            Verdict worst = Verdict.SAME;
            for (String id : part.ids()) {
                Verdict verdict = judge(part, id);
                if (verdict.compareTo(worst) < 0) worst = verdict;
            }
            return worst;
        }

        private Verdict judge(Rehearsal.Part part, @Nullable String id) {
            renders++;
            var example = new DryRun.Example(part.page.url(), id);
            Rehearsal.Result result = part.after(id);
            if (result.failure() instanceof Receipt.FailedTrial fault) {
                boolean isNew = part.isBrokenBy(result, id);
                failures.compute(
                        List.of(fault.template(), fault.line(), fault.column(), isNew),
                        (_, known) -> new DryRun.Failure(
                                fault.template(),
                                fault.line(),
                                fault.column(),
                                known == null ? fault.reason() : known.reason(),
                                isNew,
                                known == null ? 1 : known.renders() + 1,
                                with(known == null ? List.of() : known.examples(), example)));
                return isNew ? Verdict.FAILS : Verdict.SAME;
            }
            if (!(result.shown() instanceof Rehearsal.Shown after)) return Verdict.SAME;
            if (!(part.before(id).shown() instanceof Rehearsal.Shown before)) return Verdict.CHANGED;
            if (before.html().equals(after.html())) return Verdict.SAME;
            Map<String, String> lost = Losses.between(before.html(), after.html(), before.model());
            lost.forEach((field, was) -> emptied.merge(
                    field,
                    new DryRun.Emptied(field, was, 1, List.of(example)),
                    (known, _) -> new DryRun.Emptied(
                            field, known.was(), known.renders() + 1, with(known.examples(), example))));
            return lost.isEmpty() ? Verdict.CHANGED : Verdict.EMPTIED;
        }

        private void noteChanges(Map<String, String> before, Map<String, String> after) {
            after.forEach((name, content) -> {
                if (!content.equals(before.get(name))) changes.add(name);
            });
        }

        private static List<DryRun.Example> with(List<DryRun.Example> examples, DryRun.Example more) {
            return examples.size() >= EXAMPLES
                    ? examples
                    : Stream.concat(examples.stream(), Stream.of(more)).toList();
        }
    }
}
