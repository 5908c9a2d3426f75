package dev.vitrine.model.page;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.model.Secret;
import java.time.Instant;
import java.time.InstantSource;
import org.junit.jupiter.api.Test;

class PreviewLinksTest {
    private static final Instant EXPIRY = Instant.parse("2027-01-01T00:00:00Z");
    private static final PageUrl SALE = PageUrl.parse("/sale");

    @Test
    void aLinkOpensOnePageOfOneInstallationUntilItExpires() {
        String ticket = links("a", -60).query(SALE, EXPIRY).split("preview=", 2)[1];

        assertThat(links("a", -1).allows(SALE, ticket)).isTrue();
        assertThat(links("a", 0).allows(SALE, ticket)).isFalse();
        assertThat(links("b", -1).allows(SALE, ticket)).isFalse();
        assertThat(links("a", -1).allows(PageUrl.parse("/other"), ticket)).isFalse();
        assertThat(links("a", -1).allows(SALE, "9" + ticket)).isFalse();
    }

    @Test
    void thereIsNoShortOrDefaultSecret() {
        assertThatThrownBy(() -> new Secret("")).hasMessageContaining("VITRINE_SECRET");
    }

    private static PreviewLinks links(String secret, int secondsFromExpiry) {
        return new PreviewLinks(
                new Secret(secret.repeat(32)), InstantSource.fixed(EXPIRY.plusSeconds(secondsFromExpiry)));
    }
}
