package dev.vitrine.heterogeneous.changes;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * What Debezium or canal says of one table.
 *
 * @param snapshot whether the rows were only read, and did not change
 */
record RowEvent(String table, List<Row> rows, boolean snapshot, boolean truncated) {
    /** Either side is missing for an insert or a delete. */
    record Row(JsonNode before, JsonNode after) {
        /** All of them, unless this is an update. */
        List<String> changedColumns() {
            Set<String> columns = new LinkedHashSet<>(before.propertyNames());
            columns.addAll(after.propertyNames());
            return columns.stream()
                    .filter(column -> !before.path(column).equals(after.path(column)))
                    .toList();
        }
    }

    private static final RowEvent NOTHING = new RowEvent("", List.of(), false, false);

    /** Empty if the message is neither's. Heartbeats, transactions and changes to a table's shape have no rows. */
    static Optional<RowEvent> of(JsonNode message) {
        JsonNode body = message.has("payload") && message.has("schema") ? message.path("payload") : message;
        if (body.has("op") && body.has("source")) return Optional.of(debezium(body));
        if (body.has("isDdl")) return Optional.of(canal(body));
        boolean chatter =
                (body.isNull() && message.isObject()) || body.has("ddl") || (body.has("ts_ms") && !body.has("kind"));
        return chatter ? Optional.of(NOTHING) : Optional.empty();
    }

    private static RowEvent debezium(JsonNode event) {
        String operation = event.path("op").asString("");
        List<Row> rows = Set.of("c", "u", "d", "r").contains(operation)
                ? List.of(new Row(event.path("before"), event.path("after")))
                : List.of();
        return new RowEvent(
                event.path("source").path("table").asString(""), rows, operation.equals("r"), operation.equals("t"));
    }

    /** For an update, canal gives the whole new row, and the old values of the columns that changed. */
    private static RowEvent canal(JsonNode event) {
        List<Row> rows = new ArrayList<>();
        for (int at = 0; at < event.path("data").size(); at++) {
            JsonNode row = event.path("data").path(at);
            JsonNode old = event.path("old").path(at);
            rows.add(new Row(
                    row instanceof ObjectNode now && old instanceof ObjectNode then
                            ? now.deepCopy().setAll(then)
                            : old,
                    row));
        }
        return new RowEvent(
                event.path("table").asString(""),
                rows,
                false,
                event.path("type").asString("").equals("TRUNCATE"));
    }
}
