package dev.vitrine.cms.console;

import java.util.Locale;

/** The parts of the console, in the menu's order. Each is at {@code /console/} and its name. */
public enum Section {
    PAGES,
    CAMPAIGNS,
    TEMPLATES,
    ASSETS,
    SITES,
    CATALOG,
    PIPELINE,
    OPERATIONS,
    ACCOUNTS,
    AUDIT;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    public String path() {
        return "/console/" + label();
    }
}
