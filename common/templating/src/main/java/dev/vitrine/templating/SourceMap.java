package dev.vitrine.templating;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.thymeleaf.templatemode.TemplateMode;

/** Thymeleaf takes its own comment forms out before it parses. This finds where its positions were in the source. */
final class SourceMap {
    // Each also matches a line break.
    private static final Pattern REMOVED_FROM_HTML =
            Pattern.compile("(?s)\n|<!--/\\*/|/\\*/-->|<!--/\\*.*?(?:\\*/-->|\\z)");
    private static final Pattern REMOVED_FROM_TEXT =
            Pattern.compile("(?s)\n|/\\*\\[\\+|\\+]\\*/|/\\*\\[-.*?(?:-]\\*/|\\z)");

    private record Cut(int sourceOffset, Place place) {}

    private final String source;
    private final List<Integer> parsedLineStarts = new ArrayList<>(List.of(0));
    /** For the start of each line of the parsed text, and each point where something was taken out of it. */
    private final NavigableMap<Integer, Cut> cuts = new TreeMap<>();

    SourceMap(String source, TemplateMode mode, Place origin) {
        this.source = source;
        Pattern removed = mode == TemplateMode.HTML ? REMOVED_FROM_HTML : REMOVED_FROM_TEXT;
        Matcher next = removed.matcher(source);
        var cut = new Cut(0, origin);
        cuts.put(0, cut);
        int parsedOffset = 0;
        while (next.find()) {
            parsedOffset += next.start() - cut.sourceOffset;
            if (next.group().equals("\n")) parsedLineStarts.add(++parsedOffset);
            cut = new Cut(next.end(), cut.place.after(source, cut.sourceOffset, next.end()));
            cuts.put(parsedOffset, cut);
        }
    }

    Place place(int line, int column) {
        int lineStart = parsedLineStarts.get(Math.clamp(line - 1L, 0, parsedLineStarts.size() - 1));
        int parsedOffset = lineStart + Math.max(0, column - 1);
        Map.Entry<Integer, Cut> before = requireNonNull(cuts.floorEntry(parsedOffset));
        Cut cut = before.getValue();
        int distance = Math.min(parsedOffset - before.getKey(), source.length() - cut.sourceOffset);
        return new Place(cut.place.template(), cut.place.line(), cut.place.column() + distance);
    }
}
