package dev.vitrine.render.page;

import dev.vitrine.model.Secret;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.PreviewLinks;
import dev.vitrine.render.http.Request;
import dev.vitrine.render.http.ShopSettings;
import io.netty.handler.ipfilter.IpFilterRuleType;
import io.netty.handler.ipfilter.IpSubnetFilterRule;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides who sees predeploy versions: the holder of a signed link, or a client on an allowed network. */
@Component
final class Previews {
    private final PreviewLinks links;
    private final List<IpSubnetFilterRule> networks;

    Previews(Secret secret, Clock clock, ShopSettings settings) {
        this.links = new PreviewLinks(secret, clock);
        this.networks = settings.previewNetworks().stream()
                .map(network -> new IpSubnetFilterRule(network, IpFilterRuleType.ACCEPT))
                .toList();
    }

    static boolean isAskedFor(Request request) {
        return "true".equals(request.parameter("predeploy"));
    }

    /** {@code page} is null where the URL has none, which only an allowed network may learn. */
    boolean allows(Request request, @Nullable PageUrl page) {
        if (networks.stream().anyMatch(network -> network.matches(request.client()))) return true;
        return page != null
                && request.parameter(PreviewLinks.PARAMETER) instanceof String link
                && links.allows(page, link);
    }
}
