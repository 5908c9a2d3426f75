package dev.vitrine.cms.template;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** How one template's source differs from another's, as the lines of a unified diff. */
public record SourceDiff(String name, List<Line> lines) {
    private static final int CONTEXT = 2;
    private static final int MAX_LINES = 1000;

    public enum Kind {
        SAME,
        ADDED,
        REMOVED,
        /** Where lines are left out. */
        GAP
    }

    public record Line(Kind kind, String text) {}

    /** Each template that is not the same in both, by name. */
    public static List<SourceDiff> between(Map<String, String> before, Map<String, String> after) {
        return Stream.concat(before.keySet().stream(), after.keySet().stream())
                .distinct()
                .sorted()
                .filter(name -> !Objects.equals(before.get(name), after.get(name)))
                .map(name -> of(name, before.getOrDefault(name, ""), after.getOrDefault(name, "")))
                .toList();
    }

    /** A diff takes time by the square of what differs, so it is made of the first lines from where they part. */
    static SourceDiff of(String name, String before, String after) {
        List<String> was = before.lines().toList();
        List<String> now = after.lines().toList();
        int same = 0;
        while (same < Math.min(was.size(), now.size()) && was.get(same).equals(now.get(same))) same++;
        int end = same + MAX_LINES;
        List<String> old = was.subList(0, Math.min(was.size(), end));
        var patch = DiffUtils.diff(old, now.subList(0, Math.min(now.size(), end)));
        Stream<Line> lines = UnifiedDiffUtils.generateUnifiedDiff(name, name, old, patch, CONTEXT).stream()
                .skip(2)
                .map(SourceDiff::line);
        boolean cut = Math.max(was.size(), now.size()) > end;
        return new SourceDiff(
                name,
                Stream.concat(lines, cut ? Stream.of(new Line(Kind.GAP, "…")) : Stream.empty())
                        .toList());
    }

    private static Line line(String unified) {
        return switch (unified.charAt(0)) {
            case '+' -> new Line(Kind.ADDED, unified.substring(1));
            case '-' -> new Line(Kind.REMOVED, unified.substring(1));
            case '@' -> new Line(Kind.GAP, unified);
            default -> new Line(Kind.SAME, unified.substring(1));
        };
    }
}
