package dev.vitrine.cms.catalog;

import static dev.vitrine.cms.catalog.CatalogMapper.key;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.catalog.CatalogMapper.Row;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import io.swagger.v3.oas.annotations.Hidden;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.service.annotation.HttpExchange;

/** The built-in catalogue as the heterogeneous worker sees it: a source like any other. */
@Hidden
@RestController
@HttpExchange(Upstream.BUILT_IN)
final class CatalogUpstream implements Upstream {
    private static final int IDS_A_PAGE = 1000;

    private final Schema schema;
    private final CatalogMapper mapper;

    CatalogUpstream(Schema schema, CatalogMapper mapper) {
        this.schema = schema;
        this.mapper = mapper;
    }

    @Override
    public Fetched fetch(String kind, Fetch fetch) {
        Kind declared = schema.kind(kind);
        check(fetch, declared);
        Set<String> notFound = new LinkedHashSet<>(fetch.ids());
        List<byte[]> keys = notFound.stream().map(CatalogMapper::key).toList();
        List<Map<String, @Nullable Object>> items = new ArrayList<>();
        for (Row row : keys.isEmpty() ? List.<Row>of() : mapper.find(key(kind), keys, false)) {
            if (!(row.body() instanceof String body)) continue;
            notFound.remove(row.id());
            items.add(Fields.of(body)
                    .forWriting(
                            name -> name.equals(Intake.ID) || fetch.dimensions().contains(declared.dimensionOf(name))));
        }
        return new Fetched(items, List.copyOf(notFound));
    }

    private static void check(Fetch fetch, Kind kind) {
        if (fetch.ids() == null || fetch.dimensions() == null) {
            throw Refusal.invalid("A fetch needs \"ids\" and \"dimensions\".");
        }
        if (fetch.ids().size() > RecordId.MAX_PER_CALL) {
            throw Refusal.tooLarge("A fetch may name at most " + RecordId.MAX_PER_CALL + " ids.");
        }
        if (!fetch.ids().stream().allMatch(id -> id != null && RecordId.isValid(id))) {
            throw Refusal.invalid("\"ids\" holds something that cannot be an id.");
        }
        // Answering would give an empty atom to a worker whose schema differs from this one.
        if (!kind.dimensions().containsAll(fetch.dimensions())) {
            throw Refusal.invalid(
                    "This kind's dimensions are " + kind.dimensions() + ", not " + fetch.dimensions() + ".");
        }
    }

    @Override
    public Ids ids(String kind, @Nullable String after) {
        schema.kind(kind);
        List<String> ids = mapper.ids(key(kind), key(after == null ? "" : after), IDS_A_PAGE).stream()
                .map(Row::id)
                .toList();
        return new Ids(ids, ids.size() < IDS_A_PAGE ? null : ids.getLast());
    }
}
