package dev.vitrine.cms.editor;

import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.cms.campaign.Schedule;
import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.console.Toasts;
import dev.vitrine.cms.form.Forms;
import dev.vitrine.cms.operations.Control;
import dev.vitrine.cms.page.Channel;
import dev.vitrine.cms.page.Draft;
import dev.vitrine.cms.page.Drafts;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.PageScreens;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.cms.page.Precondition;
import dev.vitrine.cms.page.RuleWatch;
import dev.vitrine.cms.page.Standing;
import dev.vitrine.cms.publish.History;
import dev.vitrine.cms.publish.Order;
import dev.vitrine.cms.publish.Previews;
import dev.vitrine.cms.publish.Publisher;
import dev.vitrine.cms.publish.Receipt;
import dev.vitrine.cms.publish.Signature;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.web.Addresses;
import jakarta.servlet.http.HttpServletResponse;
import java.security.Principal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpMethod;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Controller;
import org.springframework.ui.Model;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;

/** The three buttons, and rolling back: each shows what will change, and then its receipt. */
@Controller
@RequestMapping("/console/pages")
class PublishScreens {
    private static final double FIRST_SHARE = 10;

    private final Pages pages;
    private final Drafts drafts;
    private final Forms forms;
    private final Marks marks;
    private final Contents contents;
    private final History history;
    private final Publisher publisher;
    private final Previews previews;
    private final RuleWatch rules;
    private final Schedule schedule;
    private final Control control;
    private final Addresses addresses;
    private final Texts texts;
    private final Toasts toasts;

    PublishScreens(
            Pages pages,
            Drafts drafts,
            Forms forms,
            Marks marks,
            Contents contents,
            History history,
            Publisher publisher,
            Previews previews,
            RuleWatch rules,
            Schedule schedule,
            Control control,
            Addresses addresses,
            Texts texts,
            Toasts toasts) {
        this.pages = pages;
        this.drafts = drafts;
        this.forms = forms;
        this.marks = marks;
        this.contents = contents;
        this.history = history;
        this.publisher = publisher;
        this.previews = previews;
        this.rules = rules;
        this.schedule = schedule;
        this.control = control;
        this.addresses = addresses;
        this.texts = texts;
        this.toasts = toasts;
    }

    /**
     * {@code from} is {@code draft}, {@code predeploy}, {@code gray} or a release's version. Without it the draft goes out,
     * as the snapshot that was already checked if one is the same.
     */
    @GetMapping("/publish")
    @Needs(Permission.EDIT)
    String order(
            @RequestParam String url,
            @RequestParam String channel,
            @RequestParam @Nullable String from,
            Locale locale,
            Model model) {
        Channel target = allowed(channel);
        Page page = pages.get(PageUrl.parse(url));
        Draft draft = drafts.get(page.url());
        boolean rollback = from != null && from.matches("[0-9]+");
        Map<String, Snapshot> snapshots = new LinkedHashMap<>();
        for (String name : rollback ? List.of(requireNonNull(from)) : promotable(target)) {
            history.snapshot(page, name).ifPresent(snapshot -> snapshots.put(name, snapshot));
        }
        Content live = Optional.ofNullable(page.live())
                .map(version -> contents.content(page.url(), version.toString()))
                .orElse(Content.NOTHING);
        Map<String, Content> sources = rollback ? new LinkedHashMap<>() : sources(contents.content(draft), snapshots);
        if (from != null && snapshots.get(from) instanceof Snapshot named) sources.put(from, Content.of(named));
        String source = from != null ? from : sources.keySet().iterator().next();
        Content content = sources.get(source);
        if (content == null) throw Refusal.notFound(page.url() + " has no version " + source + ".");
        RuleWatch.Seen seen = rules.now();
        Standing standing = Standing.of(pages.status(page.url()), seen, schedule.byPage());
        model.addAttribute("page", standing)
                .addAttribute("rulesKnown", seen.known())
                .addAttribute("channel", target.label())
                .addAttribute("rollback", rollback)
                .addAttribute("sources", sources.keySet())
                .addAttribute("source", source)
                .addAttribute(
                        "checked", snapshots.get(source) instanceof Snapshot snapshot ? snapshot.id() : draft.tag())
                .addAttribute("flaws", source.equals(Contents.DRAFT) ? flaws(draft, locale) : List.of())
                .addAttribute(
                        "percent",
                        standing.share() instanceof RuleWatch.Share share && !share.aborted()
                                ? share.percent()
                                : FIRST_SHARE)
                .addAttribute("comparison", contents.compare(live, content, locale));
        return "editor/publish :: order";
    }

    /** {@code checked} is the tag of the draft, or the id of the snapshot, that the person was shown. */
    @PostMapping("/publish")
    @Needs(Permission.EDIT)
    String publish(
            @RequestParam String url,
            @RequestParam String channel,
            @RequestParam String from,
            @RequestParam String checked,
            @RequestParam(defaultValue = "") String note,
            @RequestParam @Nullable Double percent,
            Locale locale,
            Principal caller,
            HttpServletResponse response,
            Model model) {
        Channel target = allowed(channel);
        PageUrl page = PageUrl.parse(url);
        boolean gray = target == Channel.GRAY;
        if (gray && (percent == null || !(percent > 0 && percent <= 100)))
            throw texts.invalid("percent", "publish.percent.wrong");
        boolean freezes = from.equals(Contents.DRAFT);
        if (freezes && !flaws(drafts.get(page), locale).isEmpty()) throw Refusal.invalid(texts.get("publish.flaws"));
        String why = note.isBlank() ? null : note.strip();
        var order = new Order(target, freezes ? null : from, freezes ? null : Version.parse(checked), why);
        Version snapshot = order.snapshot();
        if (!(gray && from.equals(target.label()))) {
            Receipt receipt = publish(page, order, Precondition.of(checked), caller);
            snapshot = receipt.snapshot();
            model.addAttribute("receipt", receipt);
        }
        if (gray) share(page, requireNonNull(snapshot), requireNonNull(percent), why, model);
        if (target == Channel.PREDEPLOY) link(page, model);
        response.setHeader("HX-Trigger", "standing");
        model.addAttribute("channel", target.label())
                .addAttribute("url", page)
                .addAttribute("rollback", from.matches("[0-9]+"))
                .addAttribute("pinned", rules.now().pins().containsKey(page))
                .addAttribute("shopLink", ShopLinks.of(addresses, page));
        return "editor/publish :: receipt";
    }

    @PostMapping("/withdraw")
    @Needs(Permission.EDIT)
    String withdraw(@RequestParam String url, @RequestParam String channel, Principal caller) {
        PageUrl page = PageUrl.parse(url);
        Channel emptied = allowed(channel);
        var _ = publisher.withdraw(page, emptied, new Signature(caller.getName(), null));
        toasts.show("publish.withdrawn." + emptied.label(), page);
        return PageScreens.toEditor(page);
    }

    private Receipt publish(PageUrl page, Order order, Precondition shown, Principal caller) {
        try {
            return publisher.publish(page, order, shown, caller.getName());
        } catch (Refusal refusal) {
            throw refusal.status() == HttpStatus.PRECONDITION_FAILED
                    ? Refusal.conflict(texts.get("publish.stale"))
                    : refusal;
        }
    }

    /** The snapshot is gray by now, and shown to nobody without a share, so a failure here is part of the receipt. */
    private void share(PageUrl page, Version snapshot, double percent, @Nullable String why, Model model) {
        Map<String, Object> body = new HashMap<>(Map.of("percent", percent, "snapshot", snapshot));
        if (why != null) body.put("reason", why);
        try {
            var applied = control.send(HttpMethod.PUT, "/api/gray?url={url}", body, page.toString());
            model.addAttribute("percent", percent)
                    .addAttribute("applied", applied.path("applied").asInt())
                    .addAttribute("nodes", applied.path("nodes").asInt());
        } catch (Refusal refusal) {
            model.addAttribute("trouble", texts.get("publish.no-share", refusal.getMessage()));
        }
    }

    private void link(PageUrl page, Model model) {
        try {
            model.addAttribute("preview", previews.link(page, null));
        } catch (Refusal noRecord) {
            model.addAttribute("trouble", noRecord.getMessage());
        }
    }

    private List<Marks.Mark> flaws(Draft draft, Locale locale) {
        return forms.declared(draft.template(), locale)
                .map(form -> marks.of(form, draft.data()))
                .orElse(List.of());
    }

    /** What can go out, the draft first. Of those that are the same page, only the one that has come furthest is offered. */
    private static Map<String, Content> sources(Content draft, Map<String, Snapshot> snapshots) {
        Map<Content, String> names = new LinkedHashMap<>(Map.of(draft, Contents.DRAFT));
        snapshots.forEach((name, snapshot) -> names.put(Content.of(snapshot), name));
        Map<String, Content> sources = new LinkedHashMap<>();
        names.forEach((content, name) -> sources.put(name, content));
        return sources;
    }

    private static List<String> promotable(Channel target) {
        return target == Channel.PREDEPLOY ? List.of() : List.of(Channel.PREDEPLOY.label(), Channel.GRAY.label());
    }

    private static Channel allowed(String label) {
        Channel channel = Channel.parse(label);
        if (channel != Channel.PREDEPLOY) Permission.RELEASE.demand();
        return channel;
    }
}
