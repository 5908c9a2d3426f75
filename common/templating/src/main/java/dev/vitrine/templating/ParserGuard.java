package dev.vitrine.templating;

import java.io.StringReader;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.attoparser.AbstractMarkupHandler;
import org.attoparser.config.ParseConfiguration;
import org.thymeleaf.templateparser.reader.ParserLevelCommentMarkupReader;
import org.thymeleaf.templateparser.reader.PrototypeOnlyCommentMarkupReader;

/**
 * Looks a source over before Thymeleaf parses it. Thymeleaf compares each attribute of a tag with every other before
 * it shows the tag to anyone, and keeps every name that it meets for as long as the process lives.
 */
final class ParserGuard extends AbstractMarkupHandler {
    private static final int MAX_ATTRIBUTES = 256;
    private static final int MAX_NAMES = 1024;
    private static final int LONGEST_NAME = 128;
    private static final int LONGEST_TEXT_TAG = 8192;
    private static final Pattern TEXT_TAG = Pattern.compile("\\[#[\\w:.-]*+\\s");
    private static final org.attoparser.MarkupParser TAGS =
            new org.attoparser.MarkupParser(withoutBalancing(), 4, 4096);

    private final SourceMap places;
    private final Set<String> names = new HashSet<>();
    private int attributes;

    private ParserGuard(SourceMap places) {
        this.places = places;
    }

    static void checkHtml(String source, SourceMap places) {
        var reader = new ParserLevelCommentMarkupReader(new PrototypeOnlyCommentMarkupReader(new StringReader(source)));
        try {
            TAGS.parse(reader, new ParserGuard(places));
        } catch (org.attoparser.ParseException e) {
            // Thymeleaf stops at any other fault too, and explains it better.
            if (e.getCause() instanceof TemplateException refusal) throw refusal;
        }
    }

    /** Bounds each {@code [# …]} of an inlined text. */
    static void checkText(String source, Context context) {
        for (Matcher tag = TEXT_TAG.matcher(source); tag.find(); ) {
            String start = source.substring(tag.start(), Math.min(source.length(), tag.start() + LONGEST_TEXT_TAG));
            int length = MarkupCompiler.closing(start, 0, "]");
            context.compilation().sources.spendParsing(length < 0 ? start.length() : length, context.place());
            if (length < 0 && start.length() == LONGEST_TEXT_TAG) {
                throw context.place()
                        .after(source, 0, tag.start())
                        .error("[# is not closed within the limit of " + LONGEST_TEXT_TAG + " characters");
            }
        }
    }

    @Override
    public void handleOpenElementStart(char[] buffer, int offset, int length, int line, int column) {
        attributes = 0;
        name(buffer, offset, length, line, column);
    }

    @Override
    public void handleStandaloneElementStart(
            char[] buffer, int offset, int length, boolean minimized, int line, int column) {
        handleOpenElementStart(buffer, offset, length, line, column);
    }

    @Override
    public void handleCloseElementStart(char[] buffer, int offset, int length, int line, int column) {
        name(buffer, offset, length, line, column);
    }

    @Override
    public void handleAttribute(
            char[] buffer,
            int nameOffset,
            int nameLen,
            int nameLine,
            int nameCol,
            int operatorOffset,
            int operatorLen,
            int operatorLine,
            int operatorCol,
            int valueContentOffset,
            int valueContentLen,
            int valueOuterOffset,
            int valueOuterLen,
            int valueLine,
            int valueCol) {
        if (++attributes > MAX_ATTRIBUTES) {
            throw places.place(nameLine, nameCol)
                    .error("an element has more than the limit of " + MAX_ATTRIBUTES + " attributes");
        }
        name(buffer, nameOffset, nameLen, nameLine, nameCol);
    }

    private void name(char[] buffer, int offset, int length, int line, int column) {
        if (length > LONGEST_NAME) {
            throw places.place(line, column)
                    .error("a name is longer than the limit of " + LONGEST_NAME + " characters; is a quote missing?");
        }
        if (names.add(new String(buffer, offset, length)) && names.size() > MAX_NAMES) {
            throw places.place(line, column)
                    .error("elements and attributes have more than the limit of " + MAX_NAMES + " different names");
        }
    }

    private static ParseConfiguration withoutBalancing() {
        var configuration = ParseConfiguration.htmlConfiguration();
        configuration.setElementBalancing(ParseConfiguration.ElementBalancing.NO_BALANCING);
        configuration.setUniqueAttributesInElementRequired(false);
        return configuration;
    }
}
