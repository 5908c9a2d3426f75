package dev.vitrine.cms.site;

import static java.util.Objects.requireNonNullElse;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Body;
import dev.vitrine.cms.Zones;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.cms.publish.Signature;
import dev.vitrine.model.Json;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Site;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.security.Principal;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/console/sites")
class SiteScreens {
    private static final List<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .sorted()
            .toList();

    private static final Site BLANK =
            new Site(PageUrl.parse("/"), "", "en", "USD", "UTC", Map.of(), Map.of("main", List.of()), "", Map.of());

    /** One revision, with the names of what it changed. */
    record Step(SiteRevision revision, List<String> changes) {}

    private final Sites sites;
    private final Toasts toasts;

    SiteScreens(Sites sites, Toasts toasts) {
        this.sites = sites;
        this.toasts = toasts;
    }

    @Bean
    static MenuEntry sitesEntry() {
        return new MenuEntry(Section.SITES, Permission.VIEW);
    }

    @GetMapping
    String list(Model model) {
        model.addAttribute("sites", sites.list());
        return "site/list";
    }

    /** Templates need the same texts and menus of every site, so a new one can start as a copy. */
    @GetMapping("/new")
    String create(@RequestParam @Nullable String copy, Model model) {
        return form(model, "", 0, copy == null ? BLANK : sites.get(copy).site());
    }

    /** With {@code revision}, the form is filled as the site then was, and saving restores that. */
    @GetMapping("/edit")
    String edit(@RequestParam String name, @RequestParam @Nullable Integer revision, Model model) {
        SiteRevision present = sites.get(name);
        List<SiteRevision> history = sites.history(name, null, 21).items();
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < Math.min(history.size(), 20); i++) {
            SiteRevision step = history.get(i);
            steps.add(new Step(
                    step, i + 1 < history.size() ? changes(history.get(i + 1).site(), step.site()) : List.of()));
        }
        model.addAttribute("history", steps).addAttribute("shown", requireNonNullElse(revision, present.revision()));
        return form(model, name, present.revision(), (revision == null ? present : sites.get(name, revision)).site());
    }

    @PostMapping("/save")
    @Needs(Permission.RELEASE)
    String save(
            @RequestParam String name,
            @RequestParam int base,
            @RequestParam String note,
            HttpServletRequest request,
            Principal caller)
            throws IOException {
        Site site = Body.read(request, 4L * Sites.MAX_BYTES).json(Site.class);
        Sites.Saved saved = sites.save(name, site, base, new Signature(caller.getName(), note.isBlank() ? null : note));
        toasts.show(saved.stored() ? "sites.saved" : "sites.saved-late");
        return "redirect:/console/sites/edit?name=" + name;
    }

    @PostMapping("/delete")
    @Needs(Permission.RELEASE)
    String delete(@RequestParam String name) {
        sites.delete(name);
        toasts.show("sites.deleted", name);
        return "redirect:/console/sites";
    }

    private static String form(Model model, String name, int base, Site site) {
        model.addAllAttributes(
                Map.of("name", name, "base", base, "site", site, "zones", Zones.NAMES, "currencies", CURRENCIES));
        return "site/edit";
    }

    private static List<String> changes(Site before, Site after) {
        Map<String, @Nullable Object> earlier = Json.readObject(Json.write(before));
        return Json.readObject(Json.write(after)).entrySet().stream()
                .filter(member -> !Objects.equals(member.getValue(), earlier.get(member.getKey())))
                .map(Map.Entry::getKey)
                .toList();
    }
}
