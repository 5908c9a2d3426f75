package dev.vitrine.heterogeneous.changes;

import dev.vitrine.catalog.Binlog;
import dev.vitrine.catalog.Schema;
import dev.vitrine.heterogeneous.jobs.Order;
import dev.vitrine.heterogeneous.jobs.Orders;
import dev.vitrine.lanes.ChangeJson;
import dev.vitrine.lanes.Failed;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Turns Vitrine's, Debezium's and canal's messages into changes. A row's values are never used: they may be old. */
@Component
public class Messages {
    private final Schema schema;
    private final Lanes lanes;
    private final Orders orders;

    Messages(Schema schema, Lanes lanes, Orders orders) {
        this.schema = schema;
        this.lanes = lanes;
        this.orders = orders;
    }

    /** Queues a message or an array of them, or refuses it whole. Returns how many changes that made. */
    public int accept(Lane lane, byte[] body) {
        var notice = new Notice();
        read(lane, body, notice);
        send(notice);
        return notice.size();
    }

    /** Queues what it can of these messages, and sets the others aside with their present cause. */
    public void acceptAll(List<Failed> messages) {
        var notice = new Notice();
        List<Failed> bad = new ArrayList<>();
        for (Failed message : messages) {
            try {
                read(Topic.laneOf(message.topic()), message.message(), notice);
            } catch (Refusal refusal) {
                bad.add(new Failed(message.topic(), message.message(), refusal.getMessage()));
            }
        }
        send(notice);
        lanes.fail(bad);
    }

    private void send(Notice notice) {
        notice.changes().forEach((lane, changes) -> lanes.send(Topic.CHANGES, lane, changes));
        notice.wholeKinds().forEach(kind -> orders.place(Order.Type.REFRESH, kind, null));
    }

    private void read(Lane lane, byte[] body, Notice notice) {
        JsonNode json;
        try {
            json = Json.INPUT.readTree(body);
        } catch (JacksonException e) {
            throw Refusal.invalid("The message is not JSON: " + e.getOriginalMessage());
        }
        if (json.isMissingNode()) throw Refusal.invalid("The message is empty.");
        if (!json.isArray()) {
            read(lane, json, notice);
            return;
        }
        for (int at = 0; at < json.size(); at++) {
            try {
                read(lane, json.path(at), notice);
            } catch (Refusal refusal) {
                throw Refusal.invalid("Message " + (at + 1) + ": " + refusal.getMessage());
            }
        }
    }

    private void read(Lane lane, JsonNode message, Notice notice) {
        RowEvent event = RowEvent.of(message).orElse(null);
        if (event == null) {
            Change change = ChangeJson.parse(Json.write(message));
            schema.check(change);
            notice.add(lane, change);
            return;
        }
        for (Binlog.Table table : schema.binlog().tables().getOrDefault(event.table(), List.of())) {
            if (event.truncated()) notice.wholeKinds().add(table.kind());
            Lane its = event.snapshot() ? Lane.REFRESH : table.lane();
            event.rows().forEach(row -> changes(event.table(), table, row).forEach(change -> notice.add(its, change)));
        }
    }

    /** A row that moves from one parent to another changes both. */
    private static List<Change> changes(String name, Binlog.Table table, RowEvent.Row row) {
        if (!row.before().has(table.id()) && !row.after().has(table.id())) {
            throw Refusal.invalid(
                    "A row of " + name + " has no column \"" + table.id() + "\". The binlog must hold full rows.");
        }
        Set<@Nullable String> dimensions = new HashSet<>();
        List<String> columns = row.changedColumns();
        columns.forEach(column -> dimensions.add(table.columns().getOrDefault(column, table.dimension())));
        if (columns.contains(table.id())) dimensions.addAll(table.columns().values());
        if (dimensions.contains(null)) dimensions.retainAll(Collections.singleton(null));
        List<Change> changes = new ArrayList<>();
        for (JsonNode side : List.of(row.before(), row.after())) {
            JsonNode id = side.path(table.id());
            if (!id.isString() && !id.isNumber()) continue;
            var record = new RecordId(table.kind(), id.asString());
            dimensions.forEach(dimension -> changes.add(new Change(record.kind(), record.id(), dimension)));
        }
        return changes;
    }
}
