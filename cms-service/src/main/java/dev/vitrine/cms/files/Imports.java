package dev.vitrine.cms.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.vitrine.backoffice.Audit;
import dev.vitrine.cms.catalog.Batch;
import dev.vitrine.cms.catalog.Catalog;
import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.catalog.Fields;
import dev.vitrine.cms.files.HeaderSearch.Header;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;
import org.springframework.stereotype.Component;

/** Reads a product file of any format, and stores it unless it has problems. */
@Component
final class Imports {
    private static final int START = 1 << 16;

    private final Catalog catalog;
    private final CatalogLimits limits;
    private final Mappings mappings;
    private final Audit audit;
    private final Clock clock;

    /** What a caller adds to an import. */
    interface Extras {
        Extras NONE = new Extras() {};

        /** Edits that are stored with the file's, and before them. */
        default void prepare(Batch batch) {}

        default void observe(Fields product) {}
    }

    Imports(Catalog catalog, CatalogLimits limits, Mappings mappings, Audit audit, Clock clock) {
        this.catalog = catalog;
        this.limits = limits;
        this.mappings = mappings;
        this.audit = audit;
        this.clock = clock;
    }

    /** A file with no products stores nothing, not even the extras. */
    Import run(InputStream body, ImportOptions options, Progress progress, Extras extras) throws IOException {
        Path file = Files.createTempFile("vitrine-", ".import");
        try (Batch batch = catalog.newBatch()) {
            try (OutputStream copy = Files.newOutputStream(file)) {
                body.transferTo(copy);
            }
            extras.prepare(batch);
            var result = new Import(batch, options, extras::observe);
            read(file, options, progress, result);
            Import.Report report = result.report();
            if (!options.dryRun() && result.mayBeStored() && report.products() > 0) {
                catalog.storeBulk(batch, done -> progress.at("storing", done, batch.size()));
                audit.record(
                        "catalog.import",
                        "product",
                        "%d products, %d problems"
                                .formatted(report.products(), result.problems().count()));
            }
            return result;
        } finally {
            Files.delete(file);
        }
    }

    private void read(Path file, ImportOptions options, Progress progress, Import result) throws IOException {
        byte[] head;
        try (InputStream in = Files.newInputStream(file)) {
            head = in.readNBytes(START);
        }
        String magic = new String(head, 0, Math.min(head.length, 4), ISO_8859_1);
        String start = new String(head, options.charset()).replaceFirst("^\uFEFF", "");
        var search = new HeaderSearch(options.mapping());
        try (InputStream in = progress.reading(file)) {
            if (magic.equals("\u00D0\u00CF\u0011\u00E0")) {
                result.problems()
                        .addFatal(
                                1,
                                null,
                                "This is an old Excel file, or one with a password. Save it as .xlsx or CSV, with no password.");
            } else if (JsonFile.startsLikeOne(start)) {
                result.readAs(Format.JSON, null);
                JsonFile.read(in, options.charset(), start, limits, result);
            } else {
                progress.at("reading", 0, 1);
                Optional<Table> table = magic.equals("PK\u0003\u0004")
                        ? XlsxTable.open(file, search, limits.maxFile().toBytes(), result.problems())
                        : CsvTable.open(in, options.charset(), search, result.problems());
                if (table.isPresent()) read(table.get(), options, result);
            }
        }
    }

    private void read(Table table, ImportOptions options, Import result) throws IOException {
        Header header = table.header();
        boolean asked = options.mapping() != null || options.suggested();
        Optional<Mapping> chosen = asked ? Optional.ofNullable(options.mapping()) : mappings.forHeader(header.names());
        Format format = asked || chosen.isPresent() ? Format.MAPPED : Format.of(header.names());
        if (format == Format.EXPORT) {
            result.readAs(format, null);
            ExportCsv.read(table, result);
            return;
        }
        Mapping mapping = switch (format) {
            case SHOPIFY -> ShopifyFormat.mapping(header.names());
            case WOOCOMMERCE -> WooCommerceFormat.mapping(header.names());
            default ->
                chosen.map(saved -> saved.appliedTo(header.names()))
                        .orElseGet(() -> Suggestions.forHeader(header.names()));
        };
        result.readAs(format, format == Format.MAPPED ? mapping : null);
        Problems problems = result.problems();
        var columns = new Columns(header, mapping, problems);
        if (!columns.hasAny(Meaning.TITLE)) {
            problems.addFatal(
                    header.row(), null, "No column is known to hold the title. Give one that meaning in a mapping.");
        } else if (format == Format.MAPPED && !asked && chosen.isEmpty() && !options.dryRun()) {
            problems.addFatal(
                    header.row(),
                    null,
                    "This is not Shopify's header (Handle, Title) or WooCommerce's, and no mapping is saved for it."
                            + " Check the \"mapping\" suggested here, then save it or send ?mapping=suggested.");
        }
        if (problems.fatal() != null) return;
        var cells =
                new Cells(format, mapping, columns, new Numbers(table.pointIsUsual()), LocalDate.now(clock), problems);
        ProductRows.read(table, cells, limits, result);
    }
}
