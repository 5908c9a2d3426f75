package dev.vitrine.cms.publish;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.cms.template.Templates;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.security.Principal;
import java.util.Map;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/console/templates")
class BatchScreens {
    private static final int PAGE_SIZE = 50;

    private final Templates templates;
    private final DryRuns dryRuns;
    private final Batches batches;
    private final Previews previews;
    private final Toasts toasts;

    BatchScreens(Templates templates, DryRuns dryRuns, Batches batches, Previews previews, Toasts toasts) {
        this.templates = templates;
        this.dryRuns = dryRuns;
        this.batches = batches;
        this.previews = previews;
        this.toasts = toasts;
    }

    /** The screen comes at once, and then asks for its report. */
    @GetMapping("/dry-run")
    String dryRun(@RequestParam String name, Model model) {
        var _ = templates.source(name, null);
        model.addAttribute("name", name).addAttribute("batches", batches.recent(name));
        return "batch/dry-run";
    }

    @GetMapping("/dry-run/report")
    String report(@RequestParam String name, Model model) {
        model.addAttribute("run", dryRuns.run(name));
        return "batch/report :: report";
    }

    @PostMapping("/batch")
    @Needs(Permission.EDIT)
    String start(@RequestParam String name, @RequestParam String tag, @RequestParam String note, Principal caller) {
        return show(batches.start(name, tag, new Signature(caller.getName(), note.isBlank() ? null : note)));
    }

    @GetMapping("/batch")
    String batch(@RequestParam String id, @RequestParam(defaultValue = "") String after, Model model) {
        Batch batch = batches.get(Version.parse(id));
        model.addAllAttributes(
                Map.of("batch", batch, "after", after, "members", batches.members(batch.id(), after, PAGE_SIZE)));
        return "batch/batch";
    }

    @GetMapping("/batch/preview")
    String preview(@RequestParam String url) {
        return "redirect:" + previews.link(PageUrl.parse(url), null).link();
    }

    @PostMapping("/batch/release")
    @Needs(Permission.RELEASE)
    String release(@RequestParam String id, Principal caller) {
        Batch batch = batches.release(Version.parse(id), caller.getName());
        toasts.show("batch.released", batch.outcomes().getOrDefault(Batch.Outcome.RELEASED.label(), 0));
        return show(batch);
    }

    @PostMapping("/batch/discard")
    @Needs(Permission.EDIT)
    String discard(@RequestParam String id, Principal caller) {
        return show(batches.discard(Version.parse(id), caller.getName()));
    }

    private static String show(Batch batch) {
        return "redirect:/console/templates/batch?id=" + batch.id();
    }
}
