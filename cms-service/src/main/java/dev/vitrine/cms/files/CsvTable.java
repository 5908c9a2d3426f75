package dev.vitrine.cms.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackReader;
import java.io.Reader;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/**
 * The rows under a header, as spreadsheets save them: with commas, semicolons, tabs or bars, titles above the header,
 * empty rows and padded cells. The separator is the one that makes a header of one of the first rows.
 */
final class CsvTable {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN = 1 << 16;
    private static final int MAX_ROW = 4 << 20;
    /** Stands for bytes that the charset cannot read, so that their cell can be named. It is not a character. */
    private static final char UNREADABLE = '\uFFFF';

    private final Text text;
    private final Charset charset;
    private final Header header;
    private final Problems problems;

    private record Header(char separator, long row, List<String> names) {}

    interface Rows {
        /** {@code cells} is as long as the header, and each is stripped of white space. */
        void accept(long row, String[] cells);
    }

    private CsvTable(Text text, Charset charset, Header header, Problems problems) {
        this.text = text;
        this.charset = charset;
        this.header = header;
        this.problems = problems;
    }

    /**
     * Finds the header, or reports that there is none.
     *
     * @param expected what to tell a person whose file has no header
     */
    static Optional<CsvTable> open(
            InputStream file, Charset charset, Predicate<List<String>> isHeader, String expected, Problems problems)
            throws IOException {
        var text = new Text(file, charset);
        String start = text.start();
        for (char separator : SEPARATORS) {
            if (findHeader(start, separator, isHeader) instanceof Header header) {
                return Optional.of(new CsvTable(text, charset, header, problems));
            }
        }
        String cause = start.isBlank() ? "The file is empty." : expected;
        boolean garbled = start.indexOf(UNREADABLE) >= 0 || start.indexOf('\0') >= 0;
        problems.add(1, null, garbled ? notIn(charset) : cause);
        return Optional.empty();
    }

    private static @Nullable Header findHeader(String start, char separator, Predicate<List<String>> isHeader) {
        long row = 0;
        try {
            for (String[] cells : reader(new StringReader(start), separator)) {
                row++;
                if (isHeader.test(List.of(cells))) return new Header(separator, row, List.of(cells));
            }
        } catch (CsvParseException _) {
            // The quotes make no sense with this separator.
        }
        return null;
    }

    private static CsvReader<String[]> reader(Reader text, char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .trimWhitespacesAroundQuotes(true)
                .allowUnclosedQuote(false)
                .maxBufferSize(MAX_ROW)
                .build(
                        StringArrayHandler.of(handler -> handler.maxFieldSize(MAX_ROW)
                                .maxRecordSize(MAX_ROW)
                                .fieldModifier(FieldModifier.modify(CsvTable::clean))),
                        text);
    }

    /** A line break inside a cell is the same whichever system saved the file. */
    private static String clean(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isPadding(cell.charAt(start))) start++;
        while (end > start && isPadding(cell.charAt(end - 1))) end--;
        return cell.substring(start, end).replace("\r\n", "\n").replace('\r', '\n');
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
    }

    private static String notIn(Charset charset) {
        return "The file is not " + charset.name() + " text. Save it as \"CSV UTF-8\", or name its encoding, as in"
                + " ?charset=windows-1252 or ?charset=UTF-16.";
    }

    List<String> header() {
        return header.names();
    }

    long headerRow() {
        return header.row();
    }

    char separator() {
        return header.separator();
    }

    /** Reads to the end, or to the first quote that leaves the rest unreadable. */
    void forEach(Rows rows) throws IOException {
        int width = header().size();
        long row = 0;
        int lastWidth = width;
        int widthBefore = 0;
        try {
            for (String[] cells : reader(text, separator())) {
                if (++row <= header.row() || isEmptyFrom(0, cells)) continue;
                widthBefore = lastWidth;
                lastWidth = cells.length;
                // Files that were joined repeat the header.
                if (!Arrays.asList(cells).equals(header()) && isReadable(row, cells)) {
                    String[] padded = Arrays.copyOf(cells, width);
                    Arrays.fill(padded, Math.min(cells.length, width), width, "");
                    rows.accept(row, padded);
                }
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        } catch (CsvParseException e) {
            // The reader wraps whatever the stream throws, such as the refusal of a file that is too large.
            if (NestedExceptionUtils.getRootCause(e) instanceof RuntimeException cause
                    && !(cause instanceof CsvParseException)) throw cause;
            problems.add(row + 1, null, unreadableRow(e));
            return;
        }
        if (lastWidth < width && widthBefore >= width && !text.endsWithLineBreak()) {
            problems.add(row, null, "The file seems cut off: it ends after cell " + lastWidth + " of " + width + ".");
        }
    }

    private static String unreadableRow(CsvParseException e) {
        String cause = String.valueOf(e.getMessage());
        if (cause.startsWith("Unclosed")) return "A quote opens a cell here, and the file ends before it is closed.";
        if (cause.startsWith("Unexpected")) {
            return "Text follows a cell's closing quote. A quote inside a quoted cell is written twice: \"15\"\" screen\".";
        }
        return "The row is too long: it has over %,d characters or too many cells. A quote may have been left open."
                .formatted(MAX_ROW);
    }

    private boolean isReadable(long row, String[] cells) {
        int width = header().size();
        if (!isEmptyFrom(width, cells)) {
            problems.add(
                    row,
                    null,
                    "The row has " + cells.length + " cells, and the header " + width
                            + ". A cell that holds the separator needs quotes around it.");
            return false;
        }
        for (int column = 0; column < cells.length; column++) {
            if (cells[column].indexOf(UNREADABLE) >= 0) problems.add(row, header().get(column), notIn(charset));
        }
        return true;
    }

    private static boolean isEmptyFrom(int column, String[] cells) {
        return Stream.of(cells).skip(column).allMatch(String::isEmpty);
    }

    private static final class Text extends PushbackReader {
        private char last;

        Text(InputStream file, Charset charset) {
            super(
                    new InputStreamReader(
                            file,
                            charset.newDecoder()
                                    .onMalformedInput(CodingErrorAction.REPLACE)
                                    .onUnmappableCharacter(CodingErrorAction.REPLACE)
                                    .replaceWith(String.valueOf(UNREADABLE))),
                    HEADER_WITHIN);
        }

        /** The first characters, which are then read again. A byte-order mark is dropped. */
        String start() throws IOException {
            char[] buffer = new char[HEADER_WITHIN];
            int length = 0;
            for (int read = 0; read >= 0 && length < buffer.length; length += Math.max(read, 0)) {
                read = read(buffer, length, buffer.length - length);
            }
            int from = buffer[0] == '\uFEFF' ? 1 : 0;
            unread(buffer, from, length - from);
            return new String(buffer, from, length - from);
        }

        @Override
        public int read(char[] into, int offset, int length) throws IOException {
            int read = super.read(into, offset, length);
            if (read > 0) last = into[offset + read - 1];
            return read;
        }

        boolean endsWithLineBreak() {
            return last == '\n' || last == '\r';
        }
    }
}
