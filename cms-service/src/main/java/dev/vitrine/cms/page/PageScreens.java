package dev.vitrine.cms.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Search;
import dev.vitrine.cms.campaign.Schedule;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.form.Field;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.template.Revision;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import java.security.Principal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriUtils;

/** The list of pages, and making new ones. */
@Controller
@RequestMapping("/console/pages")
public class PageScreens {
    private static final int MAX_SLUG = 60;
    private static final Precondition NEW = new Precondition(null, "*");

    public record TemplateChoice(
            String name, String title, @Nullable String help) {}

    private final Directory directory;
    private final Pages pages;
    private final Drafts drafts;
    private final Forms forms;
    private final Templates templates;
    private final RuleWatch rules;
    private final Schedule schedule;
    private final Texts texts;

    PageScreens(
            Directory directory,
            Pages pages,
            Drafts drafts,
            Forms forms,
            Templates templates,
            RuleWatch rules,
            Schedule schedule,
            Texts texts) {
        this.directory = directory;
        this.pages = pages;
        this.drafts = drafts;
        this.forms = forms;
        this.templates = templates;
        this.rules = rules;
        this.schedule = schedule;
        this.texts = texts;
    }

    @Bean
    static MenuEntry pagesEntry() {
        return new MenuEntry(Section.PAGES, Permission.VIEW);
    }

    /** The view that sends the window to a page's editor. */
    public static String toEditor(PageUrl url) {
        return "redirect:/console/pages/edit?url=" + UriUtils.encode(url.toString(), UTF_8);
    }

    /** As a person types it, who may leave out the first slash. */
    public static PageUrl typedUrl(String typed) {
        String text = typed.strip();
        try {
            return PageUrl.parse(text.isEmpty() || text.startsWith("/") || text.contains(":") ? text : "/" + text);
        } catch (Refusal refusal) {
            throw refusal.with("field", "to");
        }
    }

    @GetMapping
    String list(
            @RequestParam(defaultValue = "") String q,
            @RequestParam(defaultValue = "all") String state,
            @RequestParam(defaultValue = "0") int skip,
            Model model) {
        RuleWatch.Seen seen = rules.now();
        Map<PageUrl, Schedule.Due> due = schedule.byPage();
        Directory.Found found = switch (state) {
            case "pinned" ->
                directory.search(q, Directory.Filter.ALL, seen.pins().keySet(), skip);
            case "scheduled" -> directory.search(q, Directory.Filter.ALL, due.keySet(), skip);
            default -> directory.search(q, Directory.Filter.named(state), null, skip);
        };
        model.addAttribute(
                        "pages",
                        found.pages().stream()
                                .map(page -> Standing.of(page, seen, due))
                                .toList())
                .addAttribute("next", found.more() ? skip + Directory.PAGE_SIZE : null)
                .addAttribute("rulesKnown", seen.known())
                .addAttribute("q", q)
                .addAttribute("state", state)
                .addAttribute("skip", skip);
        return "page/list";
    }

    /** With {@code url}, it is to be a copy of that page. */
    @GetMapping("/new")
    @Needs(Permission.EDIT)
    String creation(@RequestParam @Nullable String url, Locale locale, Model model) {
        if (url != null) model.addAttribute("original", pages.status(PageUrl.parse(url)));
        else offerTemplates(locale, model);
        return "page/dialogs :: create";
    }

    @PostMapping("/new")
    @Needs(Permission.EDIT)
    String create(
            @RequestParam String title,
            @RequestParam(defaultValue = "") String to,
            @RequestParam(defaultValue = "") String template,
            @RequestParam @Nullable String original,
            Locale locale,
            Principal caller) {
        if (title.isBlank()) throw texts.invalid("title", "pages.title.missing");
        PageUrl url = to.isBlank() ? freeUrl(title) : typedUrl(to);
        if (pages.exists(url)) throw texts.invalid("to", "pages.url.taken", url);
        Draft copied = original == null ? null : drafts.get(PageUrl.parse(original));
        if (copied != null && !Objects.equals(copied.url().kind(), url.kind()))
            throw texts.invalid("to", "pages.url.unlike", copied.url());
        Map<String, @Nullable Object> data = copied != null
                ? copied.data()
                : forms.of(template, Map.of(), locale).start();
        data.put("title", title.strip());
        drafts.save(url, copied != null ? copied.template() : template, data, NEW, caller.getName());
        return toEditor(url);
    }

    @GetMapping("/template")
    @Needs(Permission.EDIT)
    String templateChoice(@RequestParam String url, Locale locale, Model model) {
        offerTemplates(locale, model.addAttribute("page", pages.status(PageUrl.parse(url))));
        return "page/dialogs :: retemplate";
    }

    @PostMapping("/template")
    @Needs(Permission.EDIT)
    String changeTemplate(@RequestParam String url, @RequestParam String template, Principal caller) {
        Draft draft = drafts.get(PageUrl.parse(url));
        drafts.save(draft.url(), template, draft.data(), Precondition.of(draft.tag()), caller.getName());
        return toEditor(draft.url());
    }

    /** First those with a form for a whole page. The others are mostly fragments. */
    private void offerTemplates(Locale locale, Model model) {
        List<TemplateChoice> formed = new ArrayList<>();
        List<String> names = forms.names();
        for (String name : names) {
            forms.declared(name, locale)
                    .filter(Field::isOfPage)
                    .ifPresent(form -> formed.add(new TemplateChoice(name, form.title(), form.help())));
        }
        Set<String> declaring = Set.copyOf(names);
        model.addAttribute("formed", formed)
                .addAttribute(
                        "others",
                        templates.list("", null).items().stream()
                                .map(Revision::name)
                                .filter(name -> !declaring.contains(name))
                                .toList());
    }

    private PageUrl freeUrl(String title) {
        String words = Normalizer.normalize(title, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("['’]", "");
        String slug = Search.cut(words.replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-"), MAX_SLUG)
                .replaceAll("^-|-$", "");
        String stem = "/" + (slug.isEmpty() ? "page" : slug);
        return Stream.iterate(1, n -> n + 1)
                .map(n -> PageUrl.parse(n == 1 ? stem : stem + "-" + n))
                .filter(url -> !pages.exists(url))
                .findFirst()
                .orElseThrow();
    }
}
