package dev.vitrine.cms.publish;

import dev.vitrine.cms.PublishSettings;
import dev.vitrine.cms.catalog.CatalogRecords;
import dev.vitrine.cms.page.Pages;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.Secret;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.PreviewLinks;
import dev.vitrine.web.Addresses;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.web.util.UriComponentsBuilder;

/** Links that show a page's predeploy version, whichever it is at the time, to anyone who has them. */
@Service
public class Previews {
    public record Preview(String link, Instant expiresAt) {}

    private final Pages pages;
    private final CatalogRecords records;
    private final PreviewLinks links;
    private final URI shop;
    private final Duration life;
    private final Clock clock;

    Previews(
            Pages pages,
            CatalogRecords records,
            Secret secret,
            Addresses addresses,
            PublishSettings settings,
            Clock clock) {
        this.pages = pages;
        this.records = records;
        this.links = new PreviewLinks(secret, clock);
        this.shop = addresses.shopUrl();
        this.life = settings.previewLife();
        this.clock = clock;
    }

    /** A pattern's link leads to the record with this id, or else to one from the catalogue. */
    public Preview link(PageUrl url, @Nullable String id) {
        var _ = pages.get(url);
        String path =
                url.link(url.kind() instanceof String kind ? record(kind, id).id() : "");
        UriComponentsBuilder origin =
                UriComponentsBuilder.fromUri(shop).replacePath(null).replaceQuery(null);
        if (!url.host().isEmpty()) origin.host(url.host());
        Instant expiry = Instant.ofEpochSecond(clock.instant().plus(life).getEpochSecond());
        return new Preview(origin.toUriString() + path + "?" + links.query(url, expiry), expiry);
    }

    private RecordId record(String kind, @Nullable String id) {
        if (id != null) return new RecordId(kind, id);
        return records.sampleIds(kind, 1).stream()
                .map(sample -> new RecordId(kind, sample))
                .findFirst()
                .orElseThrow(
                        () -> Refusal.invalid("The catalogue has no " + kind + " to link to. Name one with &id=."));
    }
}
