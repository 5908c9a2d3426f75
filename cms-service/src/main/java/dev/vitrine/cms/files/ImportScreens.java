package dev.vitrine.cms.files;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.catalog.CatalogLimits;
import dev.vitrine.cms.catalog.DemoRecords;
import dev.vitrine.cms.catalog.ProductLine;
import dev.vitrine.cms.catalog.Upload;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.Principal;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseBody;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;

/** The browser keeps the file, and sends it with each preview and with the import, so any copy of the CMS can take either. */
@Controller
@RequestMapping("/console/catalog")
final class ImportScreens {
    private static final int PREVIEWED = 10;
    private static final int MAX_CHOICES = 1 << 20;

    private final Imports imports;
    private final FirstRun firstRun;
    private final Mappings mappings;
    private final Exports exports;
    private final DemoRecords demo;
    private final CatalogLimits limits;
    private final Texts texts;
    private final Map<String, Progress> running = new ConcurrentHashMap<>();

    /** The line of JSON that comes before the file. Texts are empty where nothing was chosen. */
    record Choices(
            boolean dryRun,
            boolean mine,
            boolean skipBadRows,
            String charset,
            String currency,
            String saveAs,
            Map<String, Meaning> columns,
            boolean minorUnits,
            String imageBase) {
        ImportOptions options() {
            String code = currency.isEmpty() ? null : currency;
            Mapping mapping = columns.isEmpty()
                    ? null
                    : new Mapping(columns, minorUnits, code, imageBase.isEmpty() ? null : imageBase);
            return new ImportOptions(dryRun, skipBadRows, ImportOptions.charsetNamed(charset), mapping, false, code);
        }
    }

    ImportScreens(
            Imports imports,
            FirstRun firstRun,
            Mappings mappings,
            Exports exports,
            DemoRecords demo,
            CatalogLimits limits,
            Texts texts) {
        this.imports = imports;
        this.firstRun = firstRun;
        this.mappings = mappings;
        this.exports = exports;
        this.demo = demo;
        this.limits = limits;
        this.texts = texts;
    }

    @GetMapping("/import")
    @Needs(Permission.CATALOG)
    String open(@RequestParam(defaultValue = "false") boolean mine, Model model) {
        if (mine) Permission.RELEASE.demand();
        Map<String, String> currencies = new TreeMap<>();
        for (String country : Locale.getISOCountries()) {
            if (Currency.getInstance(Locale.of("", country)) instanceof Currency currency) {
                currencies.put(currency.getCurrencyCode(), currency.getDisplayName(LocaleContextHolder.getLocale()));
            }
        }
        model.addAttribute("mine", mine && demo.arePresent()).addAttribute("currencies", currencies);
        return "catalog/import";
    }

    @PostMapping(path = "/import", consumes = "application/octet-stream")
    @Needs(Permission.CATALOG)
    String run(@RequestParam String job, HttpServletRequest request, Principal person, Model model) throws IOException {
        var progress = new Progress();
        running.put(job, progress);
        try {
            InputStream body = new BufferedInputStream(Upload.of(request, limits.maxFile()));
            Choices choices = choices(body);
            if (choices.mine()) Permission.RELEASE.demand();
            if (!choices.saveAs().isEmpty() && !choices.dryRun()) Mappings.checkName(choices.saveAs());
            ImportOptions options = choices.options();
            FirstRun.Outcome outcome = choices.mine() && !choices.dryRun()
                    ? firstRun.run(body, options, progress, person.getName())
                    : new FirstRun.Outcome(imports.run(body, options, progress, Imports.Extras.NONE), List.of());
            Import result = outcome.result();
            if (!choices.dryRun()) {
                if (!result.mayBeStored()) throw result.refusal();
                if (!choices.saveAs().isEmpty() && options.mapping() instanceof Mapping mapping)
                    mappings.save(choices.saveAs(), mapping);
            }
            model.addAttribute("choices", choices)
                    .addAttribute("report", result.report())
                    .addAttribute("format", result.format().name().toLowerCase(Locale.ROOT))
                    .addAttribute("problemCount", result.problems().count())
                    .addAttribute("fatal", result.problems().fatal() != null)
                    .addAttribute(
                            "products",
                            result.preview().stream()
                                    .limit(PREVIEWED)
                                    .map(ProductLine::of)
                                    .toList())
                    .addAttribute(
                            "meanings",
                            Stream.of(Meaning.values()).map(Meaning::label).toList())
                    .addAttribute("unreleased", outcome.unreleased());
            return choices.dryRun() ? "catalog/imported :: preview" : "catalog/imported :: done";
        } finally {
            running.remove(job);
        }
    }

    private Choices choices(InputStream body) throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next = body.read(); next >= 0 && next != '\n' && line.size() < MAX_CHOICES; next = body.read())
            line.write(next);
        try {
            return Json.INPUT
                    .readerFor(Choices.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(line.toByteArray());
        } catch (JacksonException _) {
            throw Refusal.invalid(texts.get("error.address"));
        }
    }

    /** Another copy of the CMS may be the one that has the job. */
    @GetMapping("/import/progress")
    @ResponseBody
    Progress.State progress(@RequestParam String job) {
        return running.getOrDefault(job, new Progress()).state();
    }

    @GetMapping("/export")
    void export(@RequestParam String format, HttpServletResponse response) throws IOException {
        exports.export(format, response);
    }
}
