package dev.vitrine.cms.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.backoffice.PageIds;
import dev.vitrine.catalog.PageModel;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.asset.AssetMarks;
import dev.vitrine.cms.asset.Assets;
import dev.vitrine.cms.asset.Linker;
import dev.vitrine.cms.catalog.CatalogRecords;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.site.Sites;
import dev.vitrine.cms.template.Compiled;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Plan;
import dev.vitrine.templating.Scope;
import dev.vitrine.templating.TemplateException;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Renders and compares a page's versions, saved or not, without publishing anything. */
@Service
public class Contents {
    static final String DRAFT = "draft";

    /** A whole page, or else why there is none. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Rendering(@Nullable String html, @Nullable String error) {}

    private record Frozen(Plan plan, Content content) {}

    private final VersionMapper mapper;
    private final Drafts drafts;
    private final Templates templates;
    private final Assets assets;
    private final Forms forms;
    private final Sites sites;
    private final Schema schema;
    private final CatalogRecords records;
    private final TransactionTemplate transaction;
    private final Texts texts;

    Contents(
            VersionMapper mapper,
            Drafts drafts,
            Templates templates,
            Assets assets,
            Forms forms,
            Sites sites,
            Schema schema,
            CatalogRecords records,
            TransactionTemplate transaction,
            Texts texts) {
        this.mapper = mapper;
        this.drafts = drafts;
        this.templates = templates;
        this.assets = assets;
        this.forms = forms;
        this.sites = sites;
        this.schema = schema;
        this.records = records;
        this.transaction = transaction;
        this.texts = texts;
    }

    /**
     * Renders data that need not be saved.
     *
     * @param unsaved sources, by name, to take in place of the saved ones
     * @param id the record to show at a pattern, or empty for any
     */
    public Rendering render(
            PageUrl url, String template, Map<String, @Nullable Object> data, Map<String, String> unsaved, String id) {
        return render(url, id, () -> freeze(template, forms.sanitise(template, data), unsaved));
    }

    Rendering render(PageUrl url, String version) {
        return render(url, "", () -> {
            Content content = content(url, version);
            return new Frozen(templates.thaw(content.template()), content);
        });
    }

    /** {@code version} is {@link #DRAFT}, or one in the page's history. */
    Content content(PageUrl url, String version) {
        if (version.equals(DRAFT)) return content(drafts.get(url));
        String snapshot = mapper.snapshot(PageIds.of(url), Version.parse(version));
        if (snapshot == null) throw Refusal.notFound(url + " has no version " + version + ".");
        return Content.of(Snapshot.parse(snapshot.getBytes(UTF_8)));
    }

    Content content(Draft draft) {
        return freeze(draft.template(), draft.data(), Map.of()).content();
    }

    Comparison compare(Content before, Content after, Locale locale) {
        return Comparison.of(forms.of(after.template().name(), after.data(), locale), before, after);
    }

    private Frozen freeze(String template, Map<String, @Nullable Object> data, Map<String, String> unsaved) {
        Linker linker = assets.linker();
        Compiled compiled = templates.freeze(template, unsaved, linker);
        var content = new Content(compiled.frozen(), AssetMarks.freeze(data, linker::url));
        // A stylesheet that refers to other assets is a new file, which the preview's frame is about to ask for.
        transaction.executeWithoutResult(_ -> assets.keep(linker));
        return new Frozen(compiled.plan(), content);
    }

    private Rendering render(PageUrl url, String id, Supplier<Frozen> version) {
        try {
            Frozen frozen = version.get();
            String record = url.kind() instanceof String kind ? record(kind, id) : null;
            Scope scope = new PageModel(schema, url, frozen.content().data(), frozen.plan())
                    .scope(record, sites.setting(url), records)
                    .join()
                    .orElseThrow(() -> Refusal.notFound(texts.get("editor.no-record", id)));
            var page = new Output();
            frozen.plan().render(scope, page);
            return new Rendering(page.toString(), null);
        } catch (Refusal | TemplateException fault) {
            return new Rendering(null, fault.getMessage());
        }
    }

    private String record(String kind, String id) {
        if (!id.isEmpty()) return id;
        return records.sampleIds(kind, 1).stream()
                .findFirst()
                .orElseThrow(() -> Refusal.notFound(texts.get("editor.no-records", kind)));
    }
}
