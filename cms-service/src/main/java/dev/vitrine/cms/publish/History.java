package dev.vitrine.cms.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.cms.Listing;
import dev.vitrine.cms.page.Page;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What has been published at a page. Nothing is ever removed from it. */
@Service
public class History {
    /** Before an id, these name the snapshot that a campaign or a batch has frozen of a page. */
    public static final String CAMPAIGN = "campaign-";

    private static final String BATCH = "batch-";

    private final PublishMapper mapper;
    private final Pages pages;

    History(PublishMapper mapper, Pages pages) {
        this.mapper = mapper;
        this.pages = pages;
    }

    /** Newest first, going on from the version {@code after}. */
    public List<Release> releases(PageUrl url, @Nullable Version after, @Nullable Integer limit) {
        return mapper.releases(pages.get(url).id(), below(after), Listing.size(limit));
    }

    /** Newest first. */
    public Listing<PageEvent> events(PageUrl url, @Nullable Version after, @Nullable Integer limit) {
        String id = pages.get(url).id();
        return Listing.of(
                limit,
                count -> mapper.events(id, below(after), count),
                event -> event.version().toString());
    }

    /** The snapshot of a release's version, of {@code predeploy}, or of {@code gray}, which is also {@code abVersion}. */
    public Optional<Snapshot> snapshot(Page page, String name) {
        Version id = switch (name) {
            case Published.PREDEPLOY -> page.predeploy();
            case "gray", Published.GRAY -> page.gray();
            case String _
            when name.startsWith(CAMPAIGN) ->
                mapper.snapshotInCampaign(page.id(), Version.parse(name.substring(CAMPAIGN.length())));
            case String _
            when name.startsWith(BATCH) ->
                mapper.snapshotInBatch(page.id(), Version.parse(name.substring(BATCH.length())));
            default -> mapper.snapshotOf(page.id(), Version.parse(name));
        };
        return Optional.ofNullable(id)
                .map(found -> Snapshot.parse(mapper.snapshot(found).getBytes(UTF_8)));
    }

    private static long below(@Nullable Version after) {
        return after == null ? Long.MAX_VALUE : after.millis();
    }
}
