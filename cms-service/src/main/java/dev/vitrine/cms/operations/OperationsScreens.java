package dev.vitrine.cms.operations;

import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** Shows what control knows. Anyone who is signed in may look. */
@Controller
@RequestMapping("/console/operations")
class OperationsScreens {
    private static final int ROWS = 25;
    private static final int RULES_SHOWN = 200;

    private final Control control;

    OperationsScreens(Control control) {
        this.control = control;
    }

    @Bean
    static MenuEntry operationsEntry() {
        return new MenuEntry(Section.OPERATIONS, Permission.VIEW);
    }

    @GetMapping
    String nodes(Model model) {
        var nodes = List.of(read(Readings.Node[].class, "/api/nodes"));
        model.addAttribute("nodes", nodes)
                .addAttribute("live", nodes.stream().filter(Readings.Node::live).count())
                .addAttribute("rules", read(Readings.Rules.class, "/api/rules"));
        return "operations/nodes";
    }

    @GetMapping("/releases")
    String releases(@RequestParam @Nullable String after, Model model) {
        var releases = part(Readings.Release[].class, "/api/releases", after);
        model.addAttribute("releases", releases.stream().limit(ROWS).toList());
        paginate(model, "/console/operations/releases", after, releases, Readings.Release::id);
        return "operations/releases";
    }

    @GetMapping("/rollouts")
    String rollouts(Model model) {
        model.addAttribute("rollouts", List.of(read(Readings.Rollout[].class, "/api/grays")));
        return "operations/rollouts";
    }

    @GetMapping("/rules")
    String rules(@RequestParam(defaultValue = "") String q, Model model) {
        var rules = read(Readings.Rules.class, "/api/rules");
        model.addAttribute("q", q)
                .addAttribute("shown", RULES_SHOWN)
                .addAttribute("pins", matching(rules.pins(), q))
                .addAttribute("takedowns", matching(rules.takedowns(), q));
        return "operations/rules";
    }

    @GetMapping("/switches")
    String switches(Model model) {
        model.addAttribute("switches", List.of(read(Readings.Switch[].class, "/api/switches")));
        return "operations/switches";
    }

    @GetMapping("/history")
    String history(@RequestParam @Nullable String after, Model model) {
        var revisions = part(Readings.Revision[].class, "/api/rules/history", after);
        model.addAttribute("revisions", revisions.stream().limit(ROWS).toList());
        paginate(model, "/console/operations/history", after, revisions, Readings.Revision::revision);
        return "operations/history";
    }

    @GetMapping("/explain")
    String explain(
            @RequestParam(defaultValue = "") String url, @RequestParam(defaultValue = "") String visitor, Model model) {
        model.addAttribute("url", url).addAttribute("visitor", visitor);
        if (url.isBlank()) return "operations/explain";
        // People paste a shopper's whole address.
        String asked = url.strip().replaceFirst("(?i)^https?:", "");
        try {
            model.addAttribute(
                    "explained",
                    visitor.isEmpty()
                            ? read(Readings.Explained.class, "/api/explain?url={url}", asked)
                            : read(
                                    Readings.Explained.class,
                                    "/api/explain?url={url}&visitor={visitor}",
                                    asked,
                                    visitor));
        } catch (Refusal refusal) {
            model.addAttribute("refusal", refusal.getMessage());
        }
        return "operations/explain";
    }

    /** The form for one change, filled in from the query. */
    @GetMapping("/dialogs/{name:pin|takedown|rollback|share|set-switch}")
    String dialog(@PathVariable String name, @RequestParam Map<String, String> given, Model model) {
        model.addAttribute("given", given);
        return "operations/dialogs :: " + name;
    }

    private <T> T read(Class<T> type, String path, Object... variables) {
        return Json.MAPPER.treeToValue(control.get(path, variables), type);
    }

    /** One row more than is shown, to know whether there are more. */
    private <T> List<T> part(Class<T[]> type, String path, @Nullable String after) {
        String first = path + "?limit=" + (ROWS + 1);
        return List.of(after == null ? read(type, first) : read(type, first + "&after={after}", after));
    }

    private static <T> void paginate(
            Model model, String path, @Nullable String after, List<T> rows, Function<T, Object> key) {
        if (after != null) model.addAttribute("first", path);
        if (rows.size() > ROWS) model.addAttribute("next", path + "?after=" + key.apply(rows.get(ROWS - 1)));
    }

    private static List<Readings.Rule> matching(List<Readings.Rule> rules, String text) {
        return rules.stream()
                .filter(rule -> rule.target().contains(text.strip()))
                .toList();
    }
}
