package dev.vitrine.cms.editor;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.PageScreens;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.templating.TemplateLimits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the template editor's script asks. A fault in what is typed is an answer, not an error. */
@RestController
@RequestMapping("/console/templates")
class TemplateCalls {
    /** Room for a source and two forms, escaped. */
    private static final int ESCAPING = 3;

    private static final PageUrl NOWHERE = PageUrl.parse("/");

    /** A blank form is none. {@code revision} and {@code formBefore} are what the author started from. */
    record Edit(
            String source,
            String form,
            @Nullable Integer revision,
            @Nullable String formBefore) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Fault(
            String message, @Nullable Object line, @Nullable Object column) {}

    private final Templates templates;
    private final Forms forms;
    private final Drafts drafts;
    private final Contents contents;
    private final TransactionTemplate transaction;
    private final Texts texts;
    private final long maxBytes;

    TemplateCalls(
            Templates templates,
            Forms forms,
            Drafts drafts,
            Contents contents,
            TransactionTemplate transaction,
            Texts texts,
            TemplateLimits limits) {
        this.templates = templates;
        this.forms = forms;
        this.drafts = drafts;
        this.contents = contents;
        this.transaction = transaction;
        this.texts = texts;
        this.maxBytes = ESCAPING * (limits.sourceBytes() + 2L * Forms.MAX_BYTES);
    }

    /** On the draft of the page at {@code url}, or without one on the form's defaults. */
    @PostMapping("/try")
    @Needs(Permission.VIEW)
    Map<String, Object> attempt(
            @RequestParam String name, @RequestParam String url, @RequestParam String id, HttpServletRequest request)
            throws IOException {
        Edit edit = read(request);
        Map<String, Object> answer = faults(name, edit);
        if (answer.containsKey("source")) return answer;
        Map<String, String> unsaved = Map.of(name, edit.source());
        if (url.isBlank()) {
            Map<String, @Nullable Object> data = edit.form().isBlank() || answer.containsKey("form")
                    ? Map.of()
                    : forms.check(name, edit.form()).start();
            answer.put("rendering", contents.render(NOWHERE, name, data, unsaved, ""));
        } else {
            Draft draft = drafts.get(PageScreens.typedUrl(url));
            String root = templates.uses(draft.template(), name) ? draft.template() : name;
            answer.put("rendering", contents.render(draft.url(), root, draft.data(), unsaved, id.strip()));
        }
        return answer;
    }

    /** Saves both or neither. */
    @PostMapping("/save")
    @Needs(Permission.TEMPLATES)
    Map<String, Object> save(@RequestParam String name, HttpServletRequest request, Principal caller)
            throws IOException {
        Edit edit = read(request);
        Map<String, Object> answer = faults(name, edit);
        if (!answer.isEmpty()) return answer;
        try {
            answer.put("revision", transaction.execute(_ -> save(name, edit, caller.getName())));
        } catch (Refusal refusal) {
            if (refusal.status() != HttpStatus.CONFLICT) throw refusal;
            answer.put(
                    "revision",
                    templates.revisions(name, null, 1).items().getFirst().revision());
            answer.put(
                    "conflict",
                    refusal.details().get("savedBy") instanceof String other
                            ? texts.get("templates.conflict", other)
                            : refusal.getMessage());
        }
        answer.put("formNow", forms.source(name).orElse(""));
        return answer;
    }

    @GetMapping("/source")
    Map<String, String> source(@RequestParam String name, @RequestParam int revision) {
        return Map.of("source", templates.source(name, revision));
    }

    private int save(String name, Edit edit, String by) {
        int revision = templates.save(name, edit.source(), edit.revision(), by).revision();
        if (!forms.source(name).orElse("").equals(edit.formBefore()))
            throw Refusal.conflict(texts.get("templates.form-conflict"));
        if (edit.form().isBlank()) forms.remove(name);
        else forms.save(name, edit.form());
        return revision;
    }

    private Map<String, Object> faults(String name, Edit edit) {
        Map<String, Object> faults = new HashMap<>();
        faultOf(name, () -> templates.check(name, edit.source())).ifPresent(fault -> faults.put("source", fault));
        if (!edit.form().isBlank())
            faultOf(name, () -> forms.check(name, edit.form())).ifPresent(fault -> faults.put("form", fault));
        return faults;
    }

    /** A line of another template is none of this one's. */
    private static Optional<Fault> faultOf(String name, Runnable check) {
        try {
            check.run();
            return Optional.empty();
        } catch (Refusal refusal) {
            Map<String, Object> place =
                    name.equals(refusal.details().getOrDefault("template", name)) ? refusal.details() : Map.of();
            return Optional.of(new Fault(refusal.getMessage(), place.get("line"), place.get("column")));
        }
    }

    private Edit read(HttpServletRequest request) throws IOException {
        return Body.read(
                        request,
                        maxBytes,
                        () -> Refusal.tooLarge(
                                "A template and its form can be at most " + maxBytes + " bytes of JSON."))
                .json(Edit.class);
    }
}
