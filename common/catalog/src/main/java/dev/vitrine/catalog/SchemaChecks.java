package dev.vitrine.catalog;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What one part of a schema says of another must be true. */
final class SchemaChecks {
    private static final Pattern NAME = Pattern.compile("[a-z][A-Za-z0-9]*");
    private static final Set<String> TAKEN = Set.of("page", "flags", "version", "listing");

    private final Schema schema;
    private final Map<String, String> memberKinds = new HashMap<>();

    SchemaChecks(Schema schema) {
        this.schema = schema;
    }

    void run() {
        schema.sources()
                .forEach((name, source) -> Mistake.unless(
                        source != null && NAME.matcher(name).matches(),
                        "a source needs a name of letters and digits, and either `http` or `sql`",
                        "sources",
                        name));
        schema.kinds().forEach((name, kind) -> {
            Mistake.unless(
                    NAME.matcher(name).matches() && !TAKEN.contains(name),
                    "a kind cannot be named \"" + name + "\"",
                    "kinds",
                    name);
            Mistake.unless(kind != null, name + " is empty; write {} for a plain kind", "kinds", name);
        });
        schema.kinds().forEach(this::references);
        schema.kinds().forEach(this::sources);
        schema.binlog().tables().forEach((name, uses) -> uses.forEach(table -> table(name, table)));
    }

    private void references(String name, Kind kind) {
        for (String other : kind.references().keySet()) {
            Mistake.unless(
                    schema.kinds().containsKey(other) && !other.equals(name),
                    name + " refers to \"" + other + "\", which is not another kind",
                    "kinds",
                    name,
                    "references",
                    other);
        }
        for (String group : kind.groupKinds()) {
            String rival = memberKinds.put(group, name);
            Mistake.unless(rival == null, group + " already keeps a set of " + rival, "kinds", name, "listedBy");
        }
        Mistake.unless(
                !(kind.inherits() instanceof String parent)
                        || schema.kind(parent).inherits() == null,
                "a kind that is inherited from cannot inherit",
                "kinds",
                name,
                "inherits");
    }

    private void sources(String name, Kind kind) {
        if (kind.list() instanceof IdListing list)
            source(list.from(), list.query() != null, "kinds", name, "list", "from");
        if (kind.fetchOf(Kind.BASE) instanceof Fetch fetch) {
            source(fetch.from(), fetch.query() != null, "kinds", name, "fetch", "from");
        }
        for (String dimension : kind.dimensions()) {
            if (kind.fetchOf(dimension) instanceof Fetch fetch) {
                source(fetch.from(), fetch.query() != null, "kinds", name, "dimensions", dimension, "fetch", "from");
            }
        }
    }

    private void source(String name, boolean sql, String... path) {
        Source source = schema.sources().get(name);
        if (source == null) {
            throw new Mistake(
                    "there is no source \"" + name + "\". There are "
                            + schema.sources().keySet(),
                    path);
        }
        Mistake.unless(
                source.isSql() == sql, name + (sql ? " is HTTP, and takes no `query`" : " needs a `query`"), path);
    }

    private void table(String name, Binlog.Table table) {
        Kind kind = schema.kinds().get(table.kind());
        if (kind == null) throw new Mistake("there is no kind \"" + table.kind() + "\"", "binlog", "tables", name);
        Stream.concat(Stream.ofNullable(table.dimension()), table.columns().values().stream())
                .forEach(dimension -> Mistake.unless(
                        kind.dimensions().contains(dimension),
                        "a " + table.kind() + " has no dimension \"" + dimension + "\"",
                        "binlog",
                        "tables",
                        name));
    }
}
