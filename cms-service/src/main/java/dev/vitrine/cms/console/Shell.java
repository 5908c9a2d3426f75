package dev.vitrine.cms.console;

import dev.vitrine.backoffice.Caller;
import dev.vitrine.backoffice.Permission;
import dev.vitrine.model.Json;
import dev.vitrine.web.Addresses;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;

/** What every template has as {@code console}. */
@Component
public final class Shell {
    private final ObjectProvider<MenuEntry> entries;
    private final Texts texts;
    private final Addresses addresses;

    Shell(ObjectProvider<MenuEntry> entries, Texts texts, Addresses addresses) {
        this.entries = entries;
        this.texts = texts;
        this.addresses = addresses;
    }

    public @Nullable Caller caller() {
        return Caller.current();
    }

    /** For leaving out what would be refused. The handler's {@code Needs} is what refuses it. */
    public boolean may(Permission permission) {
        return Caller.current() instanceof Caller caller && caller.may(permission);
    }

    public List<Section> menu() {
        return entries.stream()
                .filter(entry -> may(entry.needs()))
                .map(MenuEntry::section)
                .distinct()
                .sorted()
                .toList();
    }

    public boolean isIn(Section section) {
        return (path() + "/").startsWith(section.path() + "/");
    }

    public String path() {
        return Requests.request().getRequestURI();
    }

    public String shopUrl() {
        return addresses.shopUrl().toString();
    }

    public String csrf() {
        return Requests.request().getAttribute(CsrfToken.class.getName()) instanceof CsrfToken token
                ? token.getToken()
                : "";
    }

    public String scriptTexts() {
        return Json.MAPPER.writeValueAsString(texts.forScripts());
    }
}
