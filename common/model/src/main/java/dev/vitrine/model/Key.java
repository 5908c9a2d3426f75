package dev.vitrine.model;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Version;

/** The name of a hash in the store. What stands between the braces picks its slot in a Redis Cluster. */
public sealed interface Key {
    Key ROUTES = new RouteList();

    @JsonValue
    String text();

    /** A page's releases, predeploy and gray. See {@link Published}. */
    record Page(PageUrl url) implements Key {
        @Override
        public String text() {
            return "page:{" + url + "}";
        }
    }

    /**
     * One release of a page, as a hash with its snapshot under its version. It is never in the store: a node that is
     * pinned to a release that the page's hash no longer holds asks the CMS for it, and else control.
     */
    record Release(PageUrl url, Version version) implements Key {
        @Override
        public String text() {
            return "release:{" + version + url + "}";
        }

        private static Release parse(String name) {
            int slash = Math.max(0, name.indexOf('/'));
            return new Release(PageUrl.parse(name.substring(slash)), Version.parse(name.substring(0, slash)));
        }
    }

    /** See {@link Routes}. */
    record RouteList() implements Key {
        @Override
        public String text() {
            return "routes";
        }
    }

    /** See {@link dev.vitrine.model.page.Site}. */
    record SiteRecord(String name) implements Key {
        @Override
        public String text() {
            return "site:{" + name + "}";
        }
    }

    /** See {@link Asset}. */
    record AssetFile(String hash) implements Key {
        @Override
        public String text() {
            return "asset:{" + hash + "}";
        }
    }

    /** A record as its sources gave it, one field a dimension. */
    record Atoms(RecordId id) implements Key {
        @Override
        public String text() {
            return "atom:{" + id + "}";
        }
    }

    /** A record as pages need it, one field a view. */
    record Views(RecordId id) implements Key {
        @Override
        public String text() {
            return "view:{" + id + "}";
        }
    }

    /** Not a hash: the sorted set of the ids that belong to a category, a shop or the like. */
    record Members(RecordId group) implements Key {
        @Override
        public String text() {
            return "members:{" + group + "}";
        }
    }

    /** Says that a writer has filled this store. A wipe removes it with the rest. */
    record Filled(String writer) implements Key {
        @Override
        public String text() {
            return "filled:{" + writer + "}";
        }
    }

    @JsonCreator
    static Key parse(String text) {
        if (text.equals(ROUTES.text())) return ROUTES;
        int open = text.indexOf(":{");
        if (open < 0 || !text.endsWith("}")) throw Refusal.invalid("\"" + text + "\" is not a key of the store.");
        String name = text.substring(open + 2, text.length() - 1);
        return switch (text.substring(0, open)) {
            case "page" -> new Page(PageUrl.parse(name));
            case "release" -> Release.parse(name);
            case "site" -> new SiteRecord(name);
            case "asset" -> new AssetFile(name);
            case "atom" -> new Atoms(RecordId.parse(name));
            case "view" -> new Views(RecordId.parse(name));
            case "members" -> new Members(RecordId.parse(name));
            case "filled" -> new Filled(name);
            default -> throw Refusal.invalid("\"" + text + "\" is not a key of the store.");
        };
    }
}
