package dev.vitrine.cms.editor;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Limits;
import dev.vitrine.cms.form.Differences;
import dev.vitrine.cms.form.Field;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.form.Merge;
import dev.vitrine.cms.form.RichText;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.Precondition;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the editor's scripts ask while somebody types. A conflict or a page that does not render is an answer, not an error. */
@RestController
@RequestMapping("/console/pages")
class DraftCalls {
    /** A merge sends two states of the data, and any may be escaped. */
    private static final int COPIES = 4;

    record Edit(
            String template,
            Map<String, @Nullable Object> data,
            @Nullable String tag) {}

    record Saved(String tag, List<Marks.Mark> flaws, boolean ahead) {}

    record Merging(Map<String, @Nullable Object> base, Map<String, @Nullable Object> mine, Set<Integer> conceded) {}

    /** {@code changes} are the places that the other person changed. */
    record Merged(
            Map<String, @Nullable Object> data,
            List<Merge.Clash> clashes,
            List<List<String>> changes,
            Map<String, @Nullable Object> theirs,
            String template,
            String tag,
            String savedBy,
            Instant savedAt) {}

    private static final int MAX_CHANGES = 8;

    private final Drafts drafts;
    private final Pages pages;
    private final Forms forms;
    private final Contents contents;
    private final Marks marks;
    private final Limits limits;

    DraftCalls(Drafts drafts, Pages pages, Forms forms, Contents contents, Marks marks, Limits limits) {
        this.drafts = drafts;
        this.pages = pages;
        this.forms = forms;
        this.contents = contents;
        this.marks = marks;
        this.limits = limits;
    }

    /** A draft with flaws is saved too: they only keep it from being published from here. */
    @PostMapping("/draft")
    @Needs(Permission.EDIT)
    Object save(@RequestParam String url, HttpServletRequest request, Locale locale, Principal caller)
            throws IOException {
        Edit edit = read(request, Edit.class);
        PageUrl page = PageUrl.parse(url);
        Draft draft;
        try {
            draft = drafts.save(
                    page, edit.template(), edit.data(), Precondition.of(String.valueOf(edit.tag())), caller.getName());
        } catch (Refusal refusal) {
            if (refusal.status() != HttpStatus.PRECONDITION_FAILED) throw refusal;
            draft = drafts.get(page);
            // A save whose answer was lost is no conflict with its own repetition.
            if (!draft.template().equals(edit.template())
                    || !draft.data().equals(forms.sanitise(edit.template(), edit.data())))
                return Map.of("conflict", true);
        }
        Field form = forms.of(draft.template(), draft.data(), locale);
        return new Saved(
                draft.tag(), marks.of(form, draft.data()), pages.status(page).draftAhead());
    }

    @PostMapping("/merge")
    @Needs(Permission.VIEW)
    Merged merge(@RequestParam String url, HttpServletRequest request, Locale locale) throws IOException {
        Merging merging = read(request, Merging.class);
        Draft saved = drafts.get(PageUrl.parse(url));
        Field form = forms.of(saved.template(), saved.data(), locale);
        Map<String, @Nullable Object> base = RichText.sanitise(form, merging.base());
        Map<String, @Nullable Object> theirs = RichText.sanitise(form, saved.data());
        Merge.Outcome outcome =
                Merge.of(form, base, RichText.sanitise(form, merging.mine()), theirs, merging.conceded());
        List<List<String>> changes = Differences.between(form, base, theirs).stream()
                .map(Differences.Difference::place)
                .distinct()
                .limit(MAX_CHANGES)
                .toList();
        return new Merged(
                outcome.data(),
                outcome.clashes(),
                changes,
                theirs,
                saved.template(),
                saved.tag(),
                saved.savedBy(),
                saved.savedAt());
    }

    @PostMapping("/preview")
    @Needs(Permission.VIEW)
    Contents.Rendering preview(
            @RequestParam String url, @RequestParam(defaultValue = "") String id, HttpServletRequest request)
            throws IOException {
        Edit edit = read(request, Edit.class);
        return contents.render(PageUrl.parse(url), edit.template(), edit.data(), Map.of(), id.strip());
    }

    @GetMapping("/preview")
    Contents.Rendering previewOfVersion(@RequestParam String url, @RequestParam String version) {
        return contents.render(PageUrl.parse(url), version);
    }

    private <T> T read(HttpServletRequest request, Class<T> type) throws IOException {
        return Body.read(request, COPIES * limits.pageData().toBytes(), drafts::tooLarge)
                .json(type);
    }
}
