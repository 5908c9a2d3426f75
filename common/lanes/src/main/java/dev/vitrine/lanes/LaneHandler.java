package dev.vitrine.lanes;

import dev.vitrine.model.catalog.Change;
import dev.vitrine.model.catalog.Lane;
import java.util.List;

/** A worker's part in consuming a topic. Declare one as a bean, and each of the topic's lanes gets a consumer. */
public interface LaneHandler {
    Topic topic();

    /** Throws a {@link dev.vitrine.model.Refusal} for a message that can never be handled, which is then set aside. */
    void check(Change change);

    /** If this throws, something is down: the same batch comes again, for as long as that lasts. */
    void handle(Lane lane, List<Change> changes);
}
