package dev.vitrine.cms.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.page.Directory;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.security.Principal;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.util.UriUtils;

/** The list of templates, and the editor of one. */
@Controller
@RequestMapping("/console/templates")
class TemplateScreens {
    private static final int LISTED = 100;
    private static final int REVISIONS = 20;
    private static final String FIRST_SOURCE = """
            <!doctype html>
            <html>
            <head>
              <meta charset="utf-8">
              <meta name="viewport" content="width=device-width, initial-scale=1">
              <title th:text="${page.title}">Title</title>
            </head>
            <body>
              <h1 th:text="${page.title}">Title</h1>
            </body>
            </html>
            """;

    /** What the editor's script starts from. */
    record Start(String name, String source, String form, int revision) {}

    private final Templates templates;
    private final Forms forms;
    private final Directory directory;
    private final Texts texts;

    TemplateScreens(Templates templates, Forms forms, Directory directory, Texts texts) {
        this.templates = templates;
        this.forms = forms;
        this.directory = directory;
        this.texts = texts;
    }

    @Bean
    static MenuEntry templatesEntry() {
        return new MenuEntry(Section.TEMPLATES, Permission.VIEW);
    }

    @GetMapping
    String list(@RequestParam(defaultValue = "") String after, Model model) {
        model.addAttribute("templates", templates.list(after, LISTED))
                .addAttribute("formed", Set.copyOf(forms.names()))
                .addAttribute("after", after);
        return "template/list";
    }

    @PostMapping("/new")
    @Needs(Permission.TEMPLATES)
    String create(@RequestParam String name, Principal caller) {
        String plain = name.strip();
        if (templates.exists(plain)) throw texts.invalid("name", "templates.taken", plain);
        try {
            templates.save(plain, FIRST_SOURCE, 0, caller.getName());
        } catch (Refusal refusal) {
            throw refusal.with("field", "name");
        }
        return "redirect:/console/templates/edit?name=" + UriUtils.encode(plain, UTF_8);
    }

    @GetMapping("/edit")
    String editor(@RequestParam String name, Model model) {
        int revision = templates.revisions(name, null, 1).items().getFirst().revision();
        var start = new Start(
                name, templates.source(name, revision), forms.source(name).orElse(""), revision);
        model.addAttribute("name", name)
                .addAttribute("start", Json.MAPPER.writeValueAsString(start))
                .addAttribute("users", directory.using(name));
        return "template/edit";
    }

    @GetMapping("/revisions")
    String revisions(@RequestParam String name, @RequestParam @Nullable Integer after, Model model) {
        model.addAttribute("name", name).addAttribute("revisions", templates.revisions(name, after, REVISIONS));
        return "template/history :: revisions";
    }

    /** What a revision changed. */
    @GetMapping("/diff")
    String diff(@RequestParam String name, @RequestParam int revision, Model model) {
        String before = revision > 1 ? templates.source(name, revision - 1) : "";
        model.addAttribute("diff", SourceDiff.of(name, before, templates.source(name, revision)));
        return "template/history :: diff";
    }
}
