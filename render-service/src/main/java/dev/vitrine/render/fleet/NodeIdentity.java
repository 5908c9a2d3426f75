package dev.vitrine.render.fleet;

import dev.vitrine.render.rules.NodeSettings;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/** This node's name and internal address, which are known once its internal port is open. */
@Component
final class NodeIdentity {
    private final NodeSettings settings;
    private final Environment environment;

    NodeIdentity(NodeSettings settings, Environment environment) {
        this.settings = settings;
        this.environment = environment;
    }

    String name() {
        return settings.name() instanceof String name ? name : address().getAuthority();
    }

    String site() {
        return settings.site();
    }

    URI address() {
        if (settings.internalUrl() instanceof URI given) return given;
        try {
            InetAddress bound = InetAddress.getByName(environment.getRequiredProperty("server.address"));
            String host = (bound.isAnyLocalAddress() ? InetAddress.getLocalHost() : bound).getHostAddress();
            return URI.create("http://" + (host.contains(":") ? "[" + host + "]" : host) + ":"
                    + environment.getRequiredProperty("local.server.port"));
        } catch (UnknownHostException e) {
            throw new IllegalStateException("This node does not know its address. Set VITRINE_RENDER_INTERNALURL.", e);
        }
    }
}
