package dev.vitrine.cms.catalog;

import static dev.vitrine.cms.catalog.CatalogMapper.key;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.catalog.Kind;
import dev.vitrine.catalog.Schema;
import dev.vitrine.cms.catalog.CatalogMapper.Row;
import dev.vitrine.model.Json;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.catalog.Upstream;
import dev.vitrine.model.catalog.Upstream.Fetch;
import dev.vitrine.model.catalog.Upstream.Ids;
import io.swagger.v3.oas.annotations.Hidden;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The built-in catalogue as the heterogeneous worker sees it: an {@link Upstream} like any other. */
@Hidden
@RestController
@RequestMapping(Upstream.BUILT_IN)
final class CatalogUpstream {
    private static final int IDS_A_PAGE = 1000;

    private final Schema schema;
    private final CatalogMapper mapper;

    CatalogUpstream(Schema schema, CatalogMapper mapper) {
        this.schema = schema;
        this.mapper = mapper;
    }

    /** Writes an {@link Upstream.Fetched}. Whole records go out as they are stored, without being parsed. */
    @PostMapping(path = "/{kind}/fetch", produces = MediaType.APPLICATION_JSON_VALUE)
    byte[] fetch(@PathVariable String kind, @RequestBody Fetch fetch) {
        Kind declared = schema.kind(kind);
        check(fetch, declared);
        boolean whole = fetch.dimensions().containsAll(declared.dimensions());
        Predicate<String> wanted =
                name -> name.equals(Intake.ID) || fetch.dimensions().contains(declared.dimensionOf(name));
        Set<String> notFound = new LinkedHashSet<>(fetch.ids());
        List<byte[]> keys = notFound.stream().map(CatalogMapper::key).toList();
        List<byte[]> items = new ArrayList<>();
        for (Row row : keys.isEmpty() ? List.<Row>of() : mapper.find(key(kind), keys, false)) {
            if (!(row.body() instanceof byte[] body)) continue;
            notFound.remove(row.id());
            items.add(whole ? body : Fields.of(body).only(wanted).bytes());
        }
        return fetched(items, notFound);
    }

    private static byte[] fetched(List<byte[]> items, Set<String> notFound) {
        byte[] start = ("{\"notFound\":" + Json.MAPPER.writeValueAsString(notFound) + ",\"items\":[").getBytes(UTF_8);
        int commas = Math.max(items.size() - 1, 0);
        var json = ByteBuffer.allocate(
                start.length + items.stream().mapToInt(item -> item.length).sum() + commas + 2);
        json.put(start);
        for (byte[] item : items) {
            if (json.position() > start.length) json.put((byte) ',');
            json.put(item);
        }
        return json.put((byte) ']').put((byte) '}').array();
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

    @GetMapping("/{kind}/ids")
    Ids ids(@PathVariable String kind, @RequestParam(required = false) @Nullable String after) {
        schema.kind(kind);
        List<String> ids = mapper.ids(key(kind), key(after == null ? "" : after), IDS_A_PAGE).stream()
                .map(Row::id)
                .toList();
        return new Ids(ids, ids.size() < IDS_A_PAGE ? null : ids.getLast());
    }
}
