package dev.vitrine.cms.editor;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.campaign.Schedule;
import dev.vitrine.cms.console.Policy;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.cms.form.Field;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.form.RichText;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.PageScreens;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.RuleWatch;
import dev.vitrine.cms.page.Standing;
import dev.vitrine.cms.redirect.Redirects;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.web.Addresses;
import java.security.Principal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The editor, and moving a page. */
@Controller
@RequestMapping("/console/pages")
class EditorScreens {
    /** What the editor's script starts from. */
    record Start(
            PageUrl url,
            String template,
            Map<String, @Nullable Object> data,
            String tag,
            Field form,
            List<Marks.Mark> flaws,
            boolean ahead) {}

    private final Pages pages;
    private final Drafts drafts;
    private final Forms forms;
    private final Marks marks;
    private final RuleWatch rules;
    private final Schedule schedule;
    private final Redirects redirects;
    private final Addresses addresses;
    private final Policy policy;
    private final Toasts toasts;

    EditorScreens(
            Pages pages,
            Drafts drafts,
            Forms forms,
            Marks marks,
            RuleWatch rules,
            Schedule schedule,
            Redirects redirects,
            Addresses addresses,
            Policy policy,
            Toasts toasts) {
        this.pages = pages;
        this.drafts = drafts;
        this.forms = forms;
        this.marks = marks;
        this.rules = rules;
        this.schedule = schedule;
        this.redirects = redirects;
        this.addresses = addresses;
        this.policy = policy;
        this.toasts = toasts;
    }

    @GetMapping("/edit")
    String editor(@RequestParam String url, Locale locale, Model model) {
        Draft draft = drafts.get(PageUrl.parse(url));
        Field form = forms.of(draft.template(), draft.data(), locale);
        // The script puts rich text into the console's own page, and this may have been saved before its form called it
        // so.
        Map<String, @Nullable Object> data = RichText.sanitise(form, draft.data());
        Standing page = standing(draft.url());
        var start = new Start(
                draft.url(),
                draft.template(),
                data,
                draft.tag(),
                form,
                marks.of(form, data),
                page.status().draftAhead());
        // Imported products have their pictures elsewhere.
        policy.allow("img-src", "https:");
        model.addAttribute("page", page)
                .addAttribute("shopLink", ShopLinks.of(addresses, draft.url()))
                .addAttribute("start", Json.MAPPER.writeValueAsString(start));
        return "editor/page";
    }

    @GetMapping("/standing")
    String badges(@RequestParam String url, Model model) {
        model.addAttribute("page", standing(PageUrl.parse(url)));
        return "editor/page :: standing";
    }

    @GetMapping("/more")
    String menu(@RequestParam String url, Model model) {
        model.addAttribute("status", pages.status(PageUrl.parse(url)));
        return "page/dialogs :: menu";
    }

    @GetMapping("/move")
    @Needs(Permission.RELEASE)
    String moving(@RequestParam String url, Model model) {
        model.addAttribute("page", standing(PageUrl.parse(url)));
        return "page/dialogs :: move";
    }

    @PostMapping("/move")
    @Needs(Permission.RELEASE)
    String move(@RequestParam String url, @RequestParam String to, Principal caller) {
        Redirects.Saved moved;
        try {
            moved = redirects.move(PageUrl.parse(url), PageScreens.typedUrl(to), caller.getName());
        } catch (Refusal refusal) {
            throw refusal.with("field", "to");
        }
        toasts.show(moved.redirects() ? "pages.moved.redirecting" : "pages.moved", moved.from(), moved.to());
        return PageScreens.toEditor(moved.to());
    }

    private Standing standing(PageUrl url) {
        return Standing.of(pages.status(url), rules.now(), schedule.byPage());
    }
}
