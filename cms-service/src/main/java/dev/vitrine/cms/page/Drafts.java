package dev.vitrine.cms.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.PageIds;
import dev.vitrine.catalog.Cards;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.Search;
import dev.vitrine.cms.asset.AssetMarks;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Digests;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import java.time.Clock;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Each page's one draft. Shoppers never see it. */
@Service
public class Drafts {
    private static final int TITLE_LENGTH = 200;
    private static final int WORDS_LENGTH = 600;

    private final PageMapper mapper;
    private final Forms forms;
    private final Pages pages;
    private final Templates templates;
    private final Schema schema;
    private final TransactionTemplate transaction;
    private final Limits limits;
    private final Clock clock;

    Drafts(
            PageMapper mapper,
            Forms forms,
            Pages pages,
            Templates templates,
            Schema schema,
            TransactionTemplate transaction,
            Limits limits,
            Clock clock) {
        this.mapper = mapper;
        this.forms = forms;
        this.pages = pages;
        this.templates = templates;
        this.schema = schema;
        this.transaction = transaction;
        this.limits = limits;
        this.clock = clock;
    }

    /** The products and assets that the data names need not exist yet. What the form calls rich text is sanitised. */
    public Draft save(
            PageUrl url, String template, Map<String, @Nullable Object> given, Precondition expected, String by) {
        if (url.kind() instanceof String kind) {
            var _ = schema.kind(kind);
        }
        Map<String, @Nullable Object> data = forms.sanitise(template, given);
        byte[] bytes = Json.write(data);
        if (bytes.length > limits.pageData().toBytes()) throw tooLarge();
        var _ = new Cards(data);
        AssetMarks.check(data);
        if (!templates.exists(template)) throw Refusal.invalid("There is no template " + template + ". Save it first.");

        String json = new String(bytes, UTF_8);
        String tag = Digests.name(template + "\n" + json);
        return transaction.execute(_ -> {
            pages.lockOrAdd(url);
            Draft before = find(url);
            expected.check(before);
            if (before != null && before.tag().equals(tag)) return before;
            var row = new PageMapper.DraftRow(template, json, tag, by, Instant.ofEpochMilli(clock.millis()));
            if (before == null) mapper.addDraft(PageIds.of(url), row);
            else mapper.updateDraft(PageIds.of(url), row);
            var saved = new Draft(url, template, data, tag, by, row.savedAt());
            index(saved);
            return saved;
        });
    }

    /** Lets searches find the draft by its title and URL. A page that has moved needs this again. */
    public void index(Draft draft) {
        String title = draft.data().get("title") instanceof String text ? Search.cut(text, TITLE_LENGTH) : "";
        mapper.index(PageIds.of(draft.url()), title, Search.words(title + " " + draft.url(), WORDS_LENGTH));
    }

    public Draft get(PageUrl url) {
        Draft draft = find(url);
        if (draft == null) throw Pages.unknown(url);
        return draft;
    }

    public Refusal tooLarge() {
        return Limits.exceeded("A page's data", limits.pageData(), "page-data");
    }

    private @Nullable Draft find(PageUrl url) {
        PageMapper.DraftRow row = mapper.draft(PageIds.of(url));
        if (row == null) return null;
        return new Draft(
                url,
                row.template(),
                Json.readObject(row.data().getBytes(UTF_8)),
                row.tag(),
                row.savedBy(),
                row.savedAt());
    }
}
