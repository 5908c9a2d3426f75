package dev.vitrine.catalog;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonCreator;
import dev.vitrine.model.catalog.Lane;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * Which records a change to a table's row touches.
 *
 * @param topics the Kafka topics that Debezium or canal writes to, or null if they call the webhook
 */
public record Binlog(@Nullable Pattern topics, Map<String, List<Table>> tables) {
    static final Binlog NONE = new Binlog(null, Map.of());

    /**
     * One use of a table's rows.
     *
     * @param id the column that holds the record's id: a child table's names its parent
     * @param dimension what a row is part of, or null for the whole record
     * @param columns the dimension of each column that is not part of that
     */
    public record Table(String kind, String id, @Nullable String dimension, Map<String, String> columns, Lane lane) {
        @JsonCreator
        static Table declared(
                @Nullable String kind,
                @Nullable String id,
                @Nullable String dimension,
                @Nullable Map<String, String> columns,
                @Nullable Lane lane) {
            if (kind == null) throw new Mistake("a table needs `kind`");
            return new Table(
                    kind,
                    requireNonNullElse(id, "id"),
                    dimension,
                    requireNonNullElse(columns, Map.of()),
                    requireNonNullElse(lane, Lane.NORMAL));
        }
    }

    @JsonCreator
    static Binlog declared(@Nullable String topics, @Nullable Map<String, List<Table>> tables) {
        if (tables == null || tables.containsValue(null))
            throw new Mistake("`binlog` needs `tables`, each with a kind");
        try {
            return new Binlog(topics == null ? null : Pattern.compile("(?!vitrine\\.)(?:" + topics + ")"), tables);
        } catch (PatternSyntaxException e) {
            throw new Mistake("`topics` must be a regular expression: " + e.getDescription(), "topics");
        }
    }
}
