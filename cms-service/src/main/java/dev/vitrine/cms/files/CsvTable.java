package dev.vitrine.cms.files;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.FieldModifier;
import de.siegmar.fastcsv.reader.StringArrayHandler;
import dev.vitrine.cms.files.HeaderSearch.Header;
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
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;

/**
 * The rows under a header, as spreadsheets save them: with commas, semicolons, tabs or bars, titles above the header,
 * empty rows and padded cells. The separator is the one that makes a header of one of the first rows.
 */
final class CsvTable implements Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEADER_WITHIN = 1 << 16;
    private static final int MAX_ROW = 4 << 20;
    /** Stands for bytes that the charset cannot read, so that their cell can be named. It is not a character. */
    private static final char UNREADABLE = '\uFFFF';

    private final Text text;
    private final Charset charset;
    private final Header header;
    private final Problems problems;

    private CsvTable(Text text, Charset charset, Header header, Problems problems) {
        this.text = text;
        this.charset = charset;
        this.header = header;
        this.problems = problems;
    }

    /** Finds the header, or reports that there is none. */
    static Optional<Table> open(InputStream file, Charset charset, HeaderSearch search, Problems problems)
            throws IOException {
        var text = new Text(file, charset);
        String start = text.start();
        for (int place = 0; place < SEPARATORS.size(); place++) offerRows(start, place, search);
        if (search.found().orElse(null) instanceof Header header) {
            if (header.names().stream().allMatch(name -> name.indexOf(UNREADABLE) < 0 && name.indexOf('\0') < 0)) {
                return Optional.of(new CsvTable(text, charset, header, problems));
            }
        }
        String cause = start.isBlank()
                ? "The file is empty."
                : "No row near the top is a header that names two or more columns.";
        boolean garbled = start.indexOf(UNREADABLE) >= 0 || start.indexOf('\0') >= 0;
        problems.addFatal(1, null, garbled ? notIn(charset) : cause);
        return Optional.empty();
    }

    private static void offerRows(String start, int place, HeaderSearch search) {
        long row = 0;
        try {
            for (String[] cells : reader(new StringReader(start), SEPARATORS.get(place))) {
                if (++row > HeaderSearch.WITHIN_ROWS) return;
                search.consider(place, row, List.of(cells));
            }
        } catch (CsvParseException _) {
            // The quotes make no sense with this separator.
        }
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
                                .fieldModifier(FieldModifier.modify(Table::clean))),
                        text);
    }

    static String notIn(Charset charset) {
        return "The file is not " + charset.name() + " text. Save it as \"CSV UTF-8\", or name its encoding, as in"
                + " ?charset=windows-1252 or ?charset=UTF-16.";
    }

    @Override
    public Header header() {
        return header;
    }

    /** Shops' systems write commas between cells and a decimal point. Other separators come from a spreadsheet. */
    @Override
    public boolean pointIsUsual() {
        return separator() == ',';
    }

    private char separator() {
        return SEPARATORS.get(header.place());
    }

    /** Reads to the end, or to the first quote that leaves the rest unreadable. */
    @Override
    public void forEach(Rows rows) throws IOException {
        int width = header.names().size();
        long row = 0;
        int lastWidth = width;
        int widthBefore = 0;
        try {
            for (String[] cells : reader(text, separator())) {
                if (++row <= header.row() || isEmptyFrom(0, cells)) continue;
                widthBefore = lastWidth;
                lastWidth = cells.length;
                // Files that were joined repeat the header.
                if (!Arrays.asList(cells).equals(header.names()) && isReadable(row, cells)) {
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
            problems.addFatal(row + 1, null, unreadableRow(e));
            return;
        }
        if (lastWidth < width && widthBefore >= width && !text.endsWithLineBreak()) {
            problems.addFatal(
                    row, null, "The file seems cut off: it ends after cell " + lastWidth + " of " + width + ".");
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
        int width = header.names().size();
        if (!isEmptyFrom(width, cells)) {
            problems.add(
                    row,
                    null,
                    "The row has " + cells.length + " cells, and the header " + width
                            + ". A cell that holds the separator needs quotes around it.");
            return false;
        }
        for (int column = 0; column < cells.length; column++) {
            if (cells[column].indexOf(UNREADABLE) >= 0)
                problems.addFatal(row, header.names().get(column), notIn(charset));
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
