package dev.vitrine.local;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The Spring properties by which services on one machine find each other, and the addresses that scripts get. */
public record Wiring(DataFolder folder, Ports ports) {
    public String token() {
        return folder.secret("token");
    }

    /** The settings that every service takes. */
    public Map<String, String> service(int port) {
        var settings = new HashMap<String, String>();
        settings.put("server.port", String.valueOf(port));
        settings.put("vitrine.secret", folder.secret("secret"));
        settings.put("vitrine.cms-url", Ports.url(ports.cms()));
        settings.put("vitrine.control-url", Ports.url(ports.control()));
        settings.put("vitrine.pipeline-url", Ports.url(ports.heterogeneous()));
        return settings;
    }

    /** For a service that people call with a token. */
    public Map<String, String> backoffice(int port) {
        var settings = service(port);
        settings.put("vitrine.token", token());
        settings.put("vitrine.accounts.print-first-password", "false");
        settings.put("vitrine.shop-url", Ports.url(ports.shop(1)));
        return settings;
    }

    public Map<String, String> render(int node) {
        var settings = service(ports.render(node));
        settings.put("vitrine.render.port", String.valueOf(ports.shop(node)));
        settings.put("vitrine.render.name", "render-" + node);
        settings.put("vitrine.render.folder", folder.part("render-" + node).toString());
        return settings;
    }

    /** The lines of the data folder's {@code env} file. */
    public Map<String, String> env() {
        var env = new LinkedHashMap<String, String>();
        env.put("VITRINE_SHOP_URL", Ports.url(ports.shop(1)));
        env.put("VITRINE_CMS_URL", Ports.url(ports.cms()));
        env.put("VITRINE_CONTROL_URL", Ports.url(ports.control()));
        env.put("VITRINE_TOKEN", token());
        return env;
    }
}
