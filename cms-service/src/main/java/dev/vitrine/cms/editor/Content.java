package dev.vitrine.cms.editor;

import dev.vitrine.model.page.FrozenTemplate;
import dev.vitrine.model.page.Snapshot;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a draft or a snapshot would show: two are the same page if they are equal. */
record Content(FrozenTemplate template, Map<String, @Nullable Object> data) {
    static final Content NOTHING = new Content(new FrozenTemplate("", Map.of(), Map.of()), Map.of());

    static Content of(Snapshot snapshot) {
        return new Content(snapshot.template(), snapshot.data());
    }
}
