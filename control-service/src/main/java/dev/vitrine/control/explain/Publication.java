package dev.vitrine.control.explain;

import dev.vitrine.control.gray.Grays;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Version;
import dev.vitrine.model.rules.Explainer.Explanation;
import dev.vitrine.model.rules.Receipts.Reach;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A change to one of a page's channels, and what the nodes' answers say of it. {@code version} is null if emptied. */
record Publication(PageUrl url, String field, @Nullable Version version) {
    /** Where one node stands, in words that "on 2 of 3 nodes" can follow. */
    private record Standing(boolean reached, boolean live, String words) {
        static final Standing BEHIND = new Standing(false, false, "not there yet");
        static final Standing SILENT = new Standing(false, false, "no answer");
        static final Standing NO_SHARE = new Standing(true, false, "no share is set for this gray yet; it is ready");

        static Standing shown(String words) {
            return new Standing(true, true, words);
        }

        static Standing hidden(String words) {
            return new Standing(true, false, words);
        }
    }

    boolean isSettledBy(Explanation explanation) {
        return !standing(explanation).equals(Standing.BEHIND);
    }

    Reach reach(List<Answer> answers) {
        if (answers.isEmpty()) return new Reach(0, 0, 0, "saved; no render node is live");
        List<Standing> standings = answers.stream()
                .map(answer -> answer instanceof Answer.Given(Explanation given) ? standing(given) : Standing.SILENT)
                .sorted(Comparator.comparing(Standing::live)
                        .thenComparing(Standing::reached)
                        .reversed())
                .toList();
        Map<String, Integer> counts = new LinkedHashMap<>();
        standings.forEach(standing -> counts.merge(standing.words(), 1, Integer::sum));
        var message = new StringJoiner("; ");
        counts.forEach((words, count) -> message.add("%s on %d of %d nodes".formatted(words, count, answers.size())));
        return new Reach(
                answers.size(),
                (int) standings.stream().filter(Standing::reached).count(),
                (int) standings.stream().filter(Standing::live).count(),
                message.toString());
    }

    private Standing standing(Explanation node) {
        if (node.rule().equals("unknown")) return Standing.BEHIND;
        Version held = url.equals(node.page()) ? node.held().get(field) : null;
        if (node.rule().equals("takedown"))
            return new Standing(version != null && version.equals(held), false, "hidden by a takedown");
        if (version == null) {
            return held == null
                    ? Standing.shown(field.equals(Published.CURRENT) ? "offline" : "withdrawn")
                    : Standing.BEHIND;
        }
        if (field.equals(Published.GRAY) && (node.rule().equals("no-page") || !url.equals(node.page()))) {
            return new Standing(version.equals(held), false, "hidden until the page has a release");
        }
        if (field.equals(Published.CURRENT) && held != null && held.compareTo(version) > 0) {
            return Standing.hidden("replaced by a later release");
        }
        if (!version.equals(held)) return Standing.BEHIND;
        if (field.equals(Published.PREDEPLOY)) return Standing.shown("ready to preview");
        if (node.rule().equals("pin")) return Standing.hidden("hidden by a pin");
        if (field.equals(Published.GRAY)) {
            return node.grayPercent() instanceof Double share && share > 0
                    ? Standing.shown("live for " + Grays.percent(share) + " of visitors")
                    : Standing.NO_SHARE;
        }
        if (node.rule().equals("gray")) return Standing.hidden("hidden by a gray at 100%");
        if (node.stale() && !version.toString().equals(node.version()))
            return Standing.hidden("waiting for records that cannot be read");
        return node.problem() == null ? Standing.shown("live") : Standing.hidden("failing to render");
    }
}
