package dev.vitrine.cms.campaign;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Zones;
import dev.vitrine.cms.console.MenuEntry;
import dev.vitrine.cms.console.Section;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.cms.site.Sites;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.security.Principal;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.i18n.LocaleContextHolder;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.util.MultiValueMap;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.ModelAttribute;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

@Controller
@RequestMapping("/console/campaigns")
class CampaignScreens {
    private static final int PAGE_SIZE = 50;
    private static final int SUGGESTIONS = 10;

    /** Writes a campaign's times in its own zone, and not in the reader's. */
    public static final class Times {
        public String in(Instant moment, String zone) {
            return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM, FormatStyle.SHORT)
                    .withLocale(LocaleContextHolder.getLocale())
                    .format(moment.atZone(ZoneId.of(zone)));
        }
    }

    /** A time that happens twice, and the two that it may mean. */
    record Ambiguity(
            String field, List<String> choices, @Nullable String chosen) {}

    private final Campaigns campaigns;
    private final CampaignMapper mapper;
    private final Sites sites;
    private final Toasts toasts;

    CampaignScreens(Campaigns campaigns, CampaignMapper mapper, Sites sites, Toasts toasts) {
        this.campaigns = campaigns;
        this.mapper = mapper;
        this.sites = sites;
        this.toasts = toasts;
    }

    @Bean
    static MenuEntry campaignsEntry() {
        return new MenuEntry(Section.CAMPAIGNS, Permission.VIEW);
    }

    @ModelAttribute("times")
    Times times() {
        return new Times();
    }

    @GetMapping
    String list(@RequestParam @Nullable String after, Model model) {
        model.addAttribute("after", after)
                .addAttribute("campaigns", campaigns.list(after == null ? null : Version.parse(after), PAGE_SIZE));
        return "campaign/list";
    }

    @GetMapping("/new")
    String create(@RequestParam MultiValueMap<String, String> form, Model model) {
        suggest(form, model);
        String zone = sites.list().stream()
                .map(saved -> saved.site().timeZone())
                .findFirst()
                .orElse("UTC");
        model.addAttribute("zones", Zones.NAMES).addAttribute("zone", zone);
        return "campaign/new";
    }

    /** The pages that are chosen, and then those that the search finds. */
    @PostMapping("/pages")
    @Needs(Permission.VIEW)
    String suggest(@RequestParam MultiValueMap<String, String> form, Model model) {
        List<PageUrl> chosen = pages(form);
        List<PageUrl> found = mapper.lastEdited(field(form, "q", ""), SUGGESTIONS);
        model.addAttribute("chosen", chosen)
                .addAttribute(
                        "offered",
                        Stream.concat(chosen.stream(), found.stream())
                                .distinct()
                                .toList());
        return "campaign/new :: pages";
    }

    /** What the form comes to so far. An unfinished form is no error here. */
    @PostMapping("/check")
    @Needs(Permission.VIEW)
    String check(@RequestParam MultiValueMap<String, String> form, Model model) {
        try {
            ZoneId zone = Zones.parse(field(form, "zone", "UTC"), "zone");
            List<Ambiguity> ambiguities = new ArrayList<>();
            model.addAttribute("ambiguities", ambiguities);
            for (String name : List.of("start", "end")) {
                String typed = field(form, name, "");
                List<String> readings = typed.isEmpty() ? List.of() : WallTime.readings(typed, zone, name);
                if (readings.size() > 1) ambiguities.add(new Ambiguity(name, readings, time(form, name)));
            }
            boolean undecided =
                    ambiguities.stream().anyMatch(time -> !time.choices().contains(time.chosen()));
            if (!pages(form).isEmpty() && !undecided)
                model.addAttribute("outlook", campaigns.check(order(form, "Unnamed")))
                        .addAttribute("now", time(form, "start") == null);
        } catch (Refusal refusal) {
            model.addAttribute("problem", refusal.getMessage());
        }
        return "campaign/new :: outlook";
    }

    @PostMapping
    @Needs(Permission.RELEASE)
    String schedule(@RequestParam MultiValueMap<String, String> form, Principal caller) {
        return show(campaigns.schedule(order(form, ""), caller.getName()));
    }

    @GetMapping("/{id}")
    String campaign(@PathVariable String id, Model model) {
        Campaigns.Details details = campaigns.get(Version.parse(id));
        model.addAttribute("details", details).addAttribute("campaign", details.campaign());
        return "campaign/campaign";
    }

    @PostMapping("/{id}/start")
    @Needs(Permission.RELEASE)
    String start(@PathVariable String id, Principal caller) {
        return show(campaigns.startNow(Version.parse(id), caller.getName()));
    }

    @PostMapping("/{id}/end")
    @Needs(Permission.RELEASE)
    String end(@PathVariable String id, Principal caller) {
        return show(campaigns.endNow(Version.parse(id), caller.getName()));
    }

    @PostMapping("/{id}/cancel")
    @Needs(Permission.RELEASE)
    String cancel(@PathVariable String id) {
        return show(campaigns.cancel(Version.parse(id)));
    }

    private String show(Campaigns.Details details) {
        Campaign campaign = details.campaign();
        toasts.show("campaigns.now." + campaign.state().label(), campaign.name());
        return "redirect:/console/campaigns/" + campaign.id();
    }

    private static CampaignOrder order(MultiValueMap<String, String> form, String unnamed) {
        return new CampaignOrder(
                field(form, "name", unnamed),
                pages(form),
                field(form, "zone", "UTC"),
                time(form, "start"),
                time(form, "end"));
    }

    private static List<PageUrl> pages(MultiValueMap<String, String> form) {
        return form.getOrDefault("pages", List.of()).stream()
                .map(PageUrl::parse)
                .toList();
    }

    /** A choice between two readings holds only for the time that it was made for. */
    private static @Nullable String time(MultiValueMap<String, String> form, String name) {
        String typed = field(form, name, "");
        String chosen = field(form, name + "-reading", "");
        return typed.isEmpty() ? null : chosen.startsWith(typed) ? chosen : typed;
    }

    private static String field(MultiValueMap<String, String> form, String name, String otherwise) {
        return form.getFirst(name) instanceof String value && !value.isBlank() ? value.strip() : otherwise;
    }
}
