package dev.vitrine.cms.editor;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.Listing;
import dev.vitrine.cms.asset.AssetMarks;
import dev.vitrine.cms.asset.Assets;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.PageScreens;
import dev.vitrine.cms.page.PageStatus;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.Precondition;
import dev.vitrine.cms.publish.History;
import dev.vitrine.cms.publish.PageEvent;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.security.Principal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** A page's versions: each with its preview, and its differences from any other. */
@Controller
@RequestMapping("/console/pages")
class HistoryScreens {
    private static final int LISTED = 50;

    private final Pages pages;
    private final Drafts drafts;
    private final History history;
    private final Contents contents;
    private final Assets assets;
    private final Texts texts;
    private final Toasts toasts;

    HistoryScreens(
            Pages pages, Drafts drafts, History history, Contents contents, Assets assets, Texts texts, Toasts toasts) {
        this.pages = pages;
        this.drafts = drafts;
        this.history = history;
        this.contents = contents;
        this.assets = assets;
        this.texts = texts;
        this.toasts = toasts;
    }

    /** Without {@code version} it shows the live release, or else the draft; without {@code against}, what that replaced. */
    @GetMapping("/history")
    String history(
            @RequestParam String url,
            @RequestParam @Nullable String version,
            @RequestParam @Nullable String against,
            @RequestParam(defaultValue = "") String after,
            Locale locale,
            Model model) {
        PageStatus page = pages.status(PageUrl.parse(url));
        Listing<PageEvent> events = history.events(page.url(), after.isEmpty() ? null : Version.parse(after), LISTED);
        String shown = version != null ? version : Objects.toString(page.live(), Contents.DRAFT);
        Version below = shown.equals(Contents.DRAFT) ? null : Version.parse(shown);
        String other = against != null
                ? against
                : history.releases(page.url(), below, 1).stream()
                        .map(release -> release.version().toString())
                        .findFirst()
                        .orElse("");
        try {
            Content before = other.isEmpty() ? Content.NOTHING : contents.content(page.url(), other);
            model.addAttribute("comparison", contents.compare(before, contents.content(page.url(), shown), locale));
        } catch (Refusal unfrozen) {
            model.addAttribute("trouble", unfrozen.getMessage());
        }
        model.addAttribute("page", page)
                .addAttribute("tag", drafts.get(page.url()).tag())
                .addAttribute("events", events)
                .addAttribute("shown", shown)
                .addAttribute("event", below == null ? null : eventAt(page.url(), below))
                .addAttribute("against", other)
                .addAttribute("choices", choices(page.url(), events.items(), other))
                .addAttribute("after", after);
        return "editor/history";
    }

    /** The data comes back as it was, whatever its form says now. The template is the one of that name today. */
    @PostMapping("/restore")
    @Needs(Permission.EDIT)
    String restore(@RequestParam String url, @RequestParam String version, @RequestParam String tag, Principal caller) {
        PageUrl page = PageUrl.parse(url);
        if (!drafts.get(page).tag().equals(tag)) throw Refusal.conflict(texts.get("history.stale"));
        Content old = contents.content(page, version);
        drafts.save(
                page,
                old.template().name(),
                AssetMarks.thaw(old.data(), assets),
                Precondition.of(tag),
                caller.getName());
        toasts.show("history.restored");
        return PageScreens.toEditor(page);
    }

    /** The listed versions, and the one compared with, which may be further down. */
    private List<PageEvent> choices(PageUrl url, List<PageEvent> listed, String other) {
        Stream<PageEvent> compared =
                Optional.ofNullable(other.matches("[0-9]+") ? eventAt(url, Version.parse(other)) : null).stream();
        return Stream.concat(listed.stream(), compared)
                .filter(event -> event.snapshot() != null)
                .distinct()
                .toList();
    }

    private @Nullable PageEvent eventAt(PageUrl url, Version version) {
        return history.events(url, new Version(version.millis() + 1), 1).items().stream()
                .filter(event -> event.version().equals(version))
                .findAny()
                .orElse(null);
    }
}
