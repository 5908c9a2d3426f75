package dev.vitrine.heterogeneous.source;

import dev.vitrine.catalog.Fetch;
import dev.vitrine.catalog.IdListing;
import dev.vitrine.catalog.Source;
import dev.vitrine.model.catalog.Upstream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The CMS's catalogue. It alone is sent the internal token. */
record BuiltInConnector(Upstream cms) implements Connector {
    @Override
    public Map<String, Answer> fetch(String kind, @Nullable Fetch fetch, List<String> dimensions, List<String> ids) {
        Upstream.Fetched fetched = cms.fetch(kind, new Upstream.Fetch(ids, dimensions));
        Map<String, Answer> answers = HashMap.newHashMap(ids.size());
        fetched.notFound().forEach(id -> answers.put(id, new Answer.Gone(Source.BUILT_IN, false)));
        for (Map<String, @Nullable Object> item : fetched.items()) {
            answers.put(String.valueOf(item.get("id")), new Answer.Item(item, null));
        }
        return answers;
    }

    @Override
    public Upstream.Ids list(String kind, @Nullable IdListing listing, @Nullable String after) {
        return cms.ids(kind, after);
    }
}
