package dev.vitrine.control.pin;

import static java.util.stream.Collectors.joining;

import dev.vitrine.control.pages.PageMapper;
import dev.vitrine.control.pages.PageMapper.Page;
import dev.vitrine.control.pages.Pages;
import dev.vitrine.control.rules.Edits;
import dev.vitrine.control.rules.Kind;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.Signature;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import java.util.ArrayList;
import java.util.List;
import org.springframework.stereotype.Service;

/** Decides which release a page is held at. */
@Service
public class Pins {
    /** {@code skipped} are the pages that the release created or brought back, which have nothing to return to. */
    public record Rollback(List<Rule.Pin> pinned, List<PageUrl> skipped, String message) {}

    private static final String PREVIOUS = "previous";
    private static final int VERSIONS_TO_SUGGEST = 5;

    private final Pages pages;
    private final PageMapper mapper;

    Pins(Pages pages, PageMapper mapper) {
        this.pages = pages;
        this.mapper = mapper;
    }

    /** {@code version} is a release's, or {@code previous} for the one before the page's latest. */
    public String pin(Edits edits, PageUrl url, String version, Signature signature) {
        Page page = pages.get(url);
        Rule.Pin pin = version.equals(PREVIOUS)
                ? back(edits, url, previous(page))
                : named(edits, url, inHistory(page, Version.parse(version)));
        edits.set(pin, signature);
        String message = pin.rollback() && pin.equals(edits.present().get(pin.target()))
                ? url + " was already rolled back to " + pin.version() + ". To go further back, name a version."
                : url + " is pinned to " + pin.version() + ".";
        return page.live() == null ? message + " It is offline, and stays 404 until it is released again." : message;
    }

    public String unpin(Edits edits, PageUrl url, Signature signature) {
        return edits.remove(Kind.PIN.of(url), signature) ? url + " is no longer pinned." : url + " had no pin.";
    }

    /** Pins every page of a release to what it replaced. */
    public Rollback rollBack(Edits edits, Version release, Signature signature) {
        List<PageMapper.Released> released = mapper.released(release, release);
        if (released.isEmpty()) throw Refusal.notFound("There is no release " + release + ".");
        List<Rule.Pin> pinned = new ArrayList<>();
        List<PageUrl> skipped = new ArrayList<>();
        int releasedSince = 0;
        for (PageMapper.Released page : released) {
            if (page.replaced() instanceof Version replaced) {
                pinned.add(back(edits, page.url(), replaced));
                if (page.live() instanceof Version live && !live.equals(release)) releasedSince++;
            } else {
                skipped.add(page.url());
            }
        }
        String advice = " To hide a page that it created, use PUT /api/takedowns?url=URL.";
        if (pinned.isEmpty()) {
            throw Refusal.conflict("The release " + release + " replaced nothing to return to." + advice)
                    .with("skipped", skipped);
        }
        pinned.forEach(pin -> edits.set(pin, signature));
        String message = "%d of the release's %d pages are pinned to what came before it."
                .formatted(pinned.size(), released.size());
        if (releasedSince > 0) message += " That also hides later releases of " + releasedSince + " of them.";
        return new Rollback(pinned, skipped, skipped.isEmpty() ? message : message + advice);
    }

    /**
     * Asking twice is asking once, so a retry, or a second SRE, does not go two releases back. Nor does it go forward:
     * what a hidden release replaced is the very one that the first rollback took away.
     */
    private static Rule.Pin back(Edits edits, PageUrl url, Version version) {
        return edits.present().get(Kind.PIN.of(url)) instanceof Rule.Pin pin
                        && pin.rollback()
                        && pin.version().compareTo(version) < 0
                ? pin
                : new Rule.Pin(url, version, true);
    }

    /** Naming a version before that of a rollback takes the rollback further, and is as safe from a retry. */
    private static Rule.Pin named(Edits edits, PageUrl url, Version version) {
        boolean further = edits.present().get(Kind.PIN.of(url)) instanceof Rule.Pin pin
                && pin.rollback()
                && version.compareTo(pin.version()) <= 0;
        return new Rule.Pin(url, version, further);
    }

    private Version previous(Page page) {
        List<Version> latest = mapper.versions(page.id(), Long.MAX_VALUE, 2);
        if (latest.size() < 2) throw Refusal.conflict(page.url() + " has no previous release.");
        return latest.getLast();
    }

    private Version inHistory(Page page, Version version) {
        if (mapper.versions(page.id(), version.millis(), 1).contains(version)) return version;
        List<Version> latest = mapper.versions(page.id(), Long.MAX_VALUE, VERSIONS_TO_SUGGEST);
        throw Refusal.invalid(page.url() + " has no release " + version + ". "
                + (latest.isEmpty()
                        ? "It was never released."
                        : "Its latest are "
                                + latest.stream().map(Version::toString).collect(joining(", ")) + "."));
    }
}
