package dev.vitrine.render.page;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.catalog.Cards;
import dev.vitrine.model.Json;
import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.render.read.Address;
import dev.vitrine.render.read.Copies;
import dev.vitrine.render.read.Shelves;
import dev.vitrine.render.read.Weighed;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One view of a record, as a node holds it. */
final class HeldView implements Weighed {
    /** Parsed JSON takes about so many times the heap of its text. */
    static final int PARSED_WEIGHT = 8;

    record Of(RecordId id, String view) implements Address<HeldView> {
        @Override
        public Key key() {
            return new Key.Views(id);
        }

        @Override
        public String field() {
            return view;
        }

        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return isProduct() ? shelves.pages : shelves.shared;
        }

        /** What many pages show is kept parsed. A product's own view is seldom read twice, and is kept small. */
        @Override
        public HeldView decode(Map<String, byte[]> fields) {
            byte[] json = fields.get(view);
            boolean slowToParse = json != null && json.length >= Copies.SMALL_BYTES;
            return new HeldView(json, !isProduct() || view.equals(Cards.VIEW) || slowToParse);
        }

        private boolean isProduct() {
            return id.kind().equals(Cards.KIND);
        }
    }

    private final byte @Nullable [] json;
    private final @Nullable Map<String, @Nullable Object> parsed;
    private final int weight;

    private HeldView(byte @Nullable [] json, boolean parse) {
        this.json = parse ? null : json;
        this.parsed = parse && json != null ? Json.readObject(json) : null;
        this.weight = json == null ? 0 : json.length * (parse ? PARSED_WEIGHT : 1);
    }

    boolean isAbsent() {
        return json == null && parsed == null;
    }

    Optional<Map<String, @Nullable Object>> value() {
        return json != null ? Optional.of(Json.readObject(json)) : Optional.ofNullable(parsed);
    }

    @Override
    public int weight() {
        return weight;
    }
}
