package dev.vitrine.cms.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.springframework.stereotype.Component;
import org.springframework.web.util.UriUtils;

/** Tells the person that something is done. The toast outlives a redirect. */
@Component
public final class Toasts {
    private final Texts texts;

    Toasts(Texts texts) {
        this.texts = texts;
    }

    public void show(String key, Object... arguments) {
        Requests.response().setHeader("Vitrine-Toast", UriUtils.encode(texts.get(key, arguments), UTF_8));
    }
}
