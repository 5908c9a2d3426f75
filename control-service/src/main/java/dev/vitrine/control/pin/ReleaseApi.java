package dev.vitrine.control.pin;

import static java.util.stream.Collectors.groupingBy;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.vitrine.backoffice.Needs;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.control.Recent;
import dev.vitrine.control.fleet.Applied;
import dev.vitrine.control.fleet.Changes;
import dev.vitrine.control.pages.PageMapper;
import dev.vitrine.control.rules.Kind;
import dev.vitrine.control.rules.Rule;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.control.rules.RuleSet;
import dev.vitrine.control.rules.Signature;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.security.Principal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/releases")
@Tag(name = "Pins")
class ReleaseApi {
    record ListedRelease(@JsonUnwrapped PageMapper.Release release, List<ListedPage> pages) {}

    /** {@code live} says whether this is still the page's latest release, which a pin may hide. */
    record ListedPage(
            PageUrl url,
            @Nullable Version replaced,
            boolean live,
            @Nullable Version pinnedTo) {}

    record RolledBack(@JsonUnwrapped Applied applied, List<Rule.Pin> pinned, List<PageUrl> skipped) {}

    private record Stored(PageMapper.Release release, List<PageMapper.Released> pages) {}

    private final PageMapper mapper;
    private final Pins pins;
    private final RuleBook book;
    private final Changes changes;
    private final Recent<Stored> recent;

    ReleaseApi(PageMapper mapper, Pins pins, RuleBook book, Changes changes) {
        this.mapper = mapper;
        this.pins = pins;
        this.book = book;
        this.changes = changes;
        this.recent = new Recent<>(this::read);
    }

    @GetMapping
    @Operation(
            summary = "List the releases of all pages, newest first",
            description = "`after` is the last id that you have.")
    List<ListedRelease> releases(@RequestParam @Nullable String after, @RequestParam @Nullable Integer limit) {
        RuleSet rules = book.held();
        return recent.part(after, limit).stream()
                .map(stored -> new ListedRelease(
                        stored.release(),
                        stored.pages().stream().map(page -> listed(page, rules)).toList()))
                .toList();
    }

    @Needs(Permission.STEER)
    @PostMapping("/{id}/rollback")
    @Operation(
            summary = "Pin every page of a release to what it replaced",
            description = "In one revision. A page that the release created stays, and is listed as `skipped`.")
    RolledBack rollBack(
            @PathVariable String id,
            @RequestParam @Nullable String reason,
            @RequestBody(required = false) Signature.@Nullable Reason body,
            Principal caller) {
        Version release = Version.parse(id);
        Signature signature = Signature.of(caller, reason, body);
        RuleBook.Outcome<Pins.Rollback> outcome = book.request(edits -> pins.rollBack(edits, release, signature));
        Pins.Rollback rollback = outcome.result();
        return new RolledBack(
                changes.follow(outcome.revision(), rollback.message()), rollback.pinned(), rollback.skipped());
    }

    @Scheduled(fixedDelay = 1000)
    void keepRecent() {
        recent.refresh(mapper.lastVersion());
    }

    private List<Stored> read(long below, int limit) {
        List<PageMapper.Release> releases = mapper.releases(below, limit);
        if (releases.isEmpty()) return List.of();
        Map<Version, List<PageMapper.Released>> pages =
                mapper.released(releases.getLast().id(), releases.getFirst().id()).stream()
                        .collect(groupingBy(PageMapper.Released::releaseId));
        return releases.stream()
                .map(release -> new Stored(release, pages.getOrDefault(release.id(), List.of())))
                .toList();
    }

    private static ListedPage listed(PageMapper.Released page, RuleSet rules) {
        Version pinnedTo = rules.get(Kind.PIN.of(page.url())) instanceof Rule.Pin pin ? pin.version() : null;
        return new ListedPage(page.url(), page.replaced(), page.releaseId().equals(page.live()), pinnedTo);
    }
}
