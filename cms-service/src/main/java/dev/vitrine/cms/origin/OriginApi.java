package dev.vitrine.cms.origin;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.store.Slot;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OriginApi implements Origin {
    private final Truth truth;

    OriginApi(Truth truth) {
        this.truth = truth;
    }

    @Override
    public Map<String, byte[]> read(String key) {
        Slot slot = Slot.whole(Key.parse(key));
        return requireNonNull(truth.read(List.of(slot)).get(slot));
    }
}
