package dev.vitrine.cms.files;

import dev.vitrine.cms.files.HeaderSearch.Header;
import dev.vitrine.model.Refusal;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;

/** The visible sheet of a workbook that has the best header. A formula gives the value that was saved with it. */
record XlsxTable(Path file, Header header, Problems problems) implements Table {
    /** Sheets are streamed. The other parts, the shared texts above all, are held in memory. */
    private static final long MAX_HELD = 64 << 20;

    /** A spreadsheet shows 15 digits, and saves 19.9 as 19.899999999999999. */
    private static final MathContext SHOWN = new MathContext(15);

    private interface Work {
        void on(List<Sheet> sheets) throws IOException;
    }

    static Optional<Table> open(Path file, HeaderSearch search, long maxBytes, Problems problems) throws IOException {
        checkSize(file, maxBytes);
        read(file, sheets -> {
            for (int place = 0; place < sheets.size(); place++) {
                int sheet = place;
                try (Stream<Row> rows = sheets.get(place).openStream()) {
                    rows.limit(HeaderSearch.WITHIN_ROWS)
                            .forEach(row ->
                                    search.consider(sheet, row.getRowNum(), List.of(cells(row, row.getCellCount()))));
                }
            }
        });
        if (search.found().isEmpty()) problems.addFatal(1, null, "No sheet has a header near its top.");
        return search.found().map(header -> new XlsxTable(file, header, problems));
    }

    /** Unpacks it to count, since a zip file's own figures may lie. */
    private static void checkSize(Path file, long maxBytes) throws IOException {
        long sheets = maxBytes;
        long held = MAX_HELD;
        try (var zip = new ZipFile(file.toFile())) {
            for (ZipEntry entry : zip.stream()
                    .filter(part -> part.getName().matches(".*\\.(xml|rels)"))
                    .toList()) {
                boolean streamed = entry.getName().contains("worksheets/");
                try (InputStream part = zip.getInputStream(entry)) {
                    long size = part.skip((streamed ? sheets : held) + 1);
                    if (streamed) sheets -= size;
                    else held -= size;
                }
                if (sheets < 0 || held < 0) {
                    throw Refusal.tooLarge(
                            "Unpacked, a workbook may have %,d bytes of sheets and %,d of shared texts. Save it as CSV."
                                    .formatted(maxBytes, MAX_HELD));
                }
            }
        } catch (ZipException | EOFException _) {
            throw unreadable();
        }
    }

    private static void read(Path file, Work work) {
        try (var workbook = new ReadableWorkbook(file.toFile())) {
            work.on(workbook.getSheets()
                    .filter(sheet -> sheet.getVisibility() == SheetVisibility.VISIBLE)
                    .toList());
        } catch (Refusal | UncheckedIOException e) {
            throw e;
        } catch (IOException | RuntimeException _) {
            // The reader has no one exception for a damaged file.
            throw unreadable();
        }
    }

    private static Refusal unreadable() {
        return Refusal.invalid("The file is damaged, or is a zip file but no Excel workbook. Save it as .xlsx or CSV.");
    }

    @Override
    public boolean pointIsUsual() {
        return true;
    }

    @Override
    public void forEach(Rows rows) {
        read(file, sheets -> {
            try (Stream<Row> all = sheets.get(header.place()).openStream()) {
                all.filter(row -> row.getRowNum() > header.row()).forEach(row -> {
                    String[] cells = cells(row, header.names().size());
                    if (!Stream.of(cells).allMatch(String::isEmpty)
                            && !List.of(cells).equals(header.names())) {
                        rows.accept(row.getRowNum(), cells);
                    }
                });
            }
        });
    }

    private static String[] cells(Row row, int width) {
        return IntStream.range(0, width)
                .mapToObj(column ->
                        row.getOptionalCell(column).map(XlsxTable::text).orElse(""))
                .toArray(String[]::new);
    }

    private static String text(Cell cell) {
        if (cell.getValue() instanceof BigDecimal number && Math.abs(number.scale()) < 400) {
            return (number.scale() > 0 ? number.round(SHOWN).stripTrailingZeros() : number).toPlainString();
        }
        return Table.clean(cell.getText());
    }
}
