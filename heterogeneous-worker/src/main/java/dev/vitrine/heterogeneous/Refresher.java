package dev.vitrine.heterogeneous;

import dev.vitrine.catalog.Schema;
import dev.vitrine.lanes.Lanes;
import dev.vitrine.lanes.Topic;
import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import dev.vitrine.model.catalog.RecordId;
import java.util.Comparator;
import org.springframework.stereotype.Component;

/** Queues every record to be fetched again, in the lane that delays no other. */
@Component
class Refresher {
    private final Schema schema;
    private final Sources sources;
    private final Lanes lanes;

    Refresher(Schema schema, Sources sources, Lanes lanes) {
        this.schema = schema;
        this.sources = sources;
        this.lanes = lanes;
    }

    /** Kinds that refer to none go first: each of their records is needed by many pages. */
    void refreshAll() {
        schema.kinds().keySet().stream()
                .sorted(Comparator.comparingInt(
                        kind -> schema.kind(kind).references().size()))
                .forEach(this::refresh);
    }

    private void refresh(String kind) {
        sources.list(
                kind,
                ids -> lanes.send(
                        Topic.CHANGES,
                        Lane.REFRESH,
                        ids.stream()
                                .map(id -> Change.of(new RecordId(kind, id)))
                                .toList()));
    }
}
