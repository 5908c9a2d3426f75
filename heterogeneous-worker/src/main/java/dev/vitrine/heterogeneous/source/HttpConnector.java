package dev.vitrine.heterogeneous.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.vitrine.catalog.Fetch;
import dev.vitrine.catalog.IdListing;
import dev.vitrine.catalog.View;
import dev.vitrine.model.catalog.Upstream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;
import tools.jackson.core.JsonPointer;

/** A shop's HTTP service. An id is escaped whole, so it cannot reach another path or parameter. */
record HttpConnector(String name, HttpCalls http) implements Connector {
    @Override
    public Map<String, Answer> fetch(String kind, @Nullable Fetch fetch, List<String> dimensions, List<String> ids) {
        return requireNonNull(fetch).isSingle()
                ? Map.of(ids.getFirst(), one(fetch, ids.getFirst()))
                : batch(fetch, ids);
    }

    private Answer one(Fetch fetch, String id) {
        if (id.equals(".") || id.equals("..")) return new Answer.Bad("This id would be a step in the URL's path.");
        Optional<Object> answer = http.json(requireNonNull(fetch.get()).replace("{id}", escape(id)), null);
        if (answer.isEmpty()) return new Answer.Gone(name, false);
        Map<String, @Nullable Object> item = object(View.at(answer.get(), fetch.items()));
        String given = Connector.text(View.at(item, fetch.id()));
        if (given != null && !given.equals(id)) throw SourceFailure.ofRecord("answered for another id");
        boolean picked = !fetch.shape().picks().isEmpty() || fetch.shape().fields() != null;
        // An error in JSON is an object too.
        if (given == null
                && !(picked && fetch.shape().of(item).values().stream().anyMatch(Objects::nonNull))) {
            throw SourceFailure.ofRequest(
                    "gave a record with no id at " + fetch.id() + ", and none of the fields to pick");
        }
        return Connector.item(fetch, item);
    }

    private Map<String, Answer> batch(Fetch fetch, List<String> ids) {
        Object answer = fetch.get() instanceof String path
                ? found(
                        path.replace(
                                "{ids}", ids.stream().map(HttpConnector::escape).collect(Collectors.joining(","))),
                        null)
                : found(requireNonNull(fetch.post()), Map.of("ids", ids));
        List<?> items = array(answer, fetch.items());
        Map<String, Answer> answers = new HashMap<>();
        Set<String> asked = Set.copyOf(ids);
        items.forEach(item -> Connector.file(fetch, object(item), asked, answers));
        if (fetch.notFound() instanceof JsonPointer at && View.at(answer, at) instanceof List<?> gone) {
            gone.stream().map(Connector::text).forEach(id -> answers.putIfAbsent(id, new Answer.Gone(name, false)));
        }
        if (fetch.absentIsGone()) {
            ids.forEach(id -> answers.putIfAbsent(id, new Answer.Gone(name, items.isEmpty() && ids.size() > 1)));
        }
        return answers;
    }

    @Override
    public Upstream.Ids list(String kind, @Nullable IdListing listing, @Nullable String after) {
        String path = requireNonNull(requireNonNull(listing).get());
        String place = after == null ? listing.start() : after;
        Object answer = found(path.replace("{after}", escape(place)).replace("{page}", escape(place)), null);
        List<String> ids = new ArrayList<>();
        for (Object item : array(answer, listing.items())) {
            String id = Connector.text(item instanceof Map ? View.at(item, listing.id()) : item);
            if (id == null) throw SourceFailure.ofRequest("listed a record with no id at " + listing.id());
            ids.add(id);
        }
        if (listing.next() instanceof JsonPointer at) {
            return new Upstream.Ids(
                    ids, Connector.text(View.at(answer, at)) instanceof String next && !next.isEmpty() ? next : null);
        }
        if (ids.isEmpty()) return new Upstream.Ids(ids, null);
        return new Upstream.Ids(
                ids, path.contains("{page}") ? String.valueOf(Long.parseLong(place) + 1) : ids.getLast());
    }

    /** A 404 here is about the address, and says nothing of any record. */
    private Object found(String path, @Nullable Object body) {
        return http.json(path, body)
                .orElseThrow(() -> SourceFailure.ofRequest("answered 404 for a whole batch or page"));
    }

    private static List<?> array(Object answer, JsonPointer at) {
        if (View.at(answer, at) instanceof List<?> items) return items;
        throw SourceFailure.ofRequest("answered with no array at \"" + at + "\"");
    }

    @SuppressWarnings("unchecked") // JSON's keys are text.
    private static Map<String, @Nullable Object> object(@Nullable Object item) {
        if (item instanceof Map<?, ?> fields) return (Map<String, @Nullable Object>) fields;
        throw SourceFailure.ofRecord("gave a record that is not an object");
    }

    private static String escape(String id) {
        return UriUtils.encode(id, UTF_8);
    }

    @Override
    public void close() {
        http.close();
    }
}
