package dev.vitrine.cms.origin;

import static java.util.Objects.requireNonNull;

import dev.vitrine.backoffice.ReleaseArchive;
import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.store.Slot;
import java.util.List;
import java.util.Map;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OriginApi implements Origin {
    private final Truth truth;
    private final ReleaseArchive archive;

    OriginApi(Truth truth, ReleaseArchive archive) {
        this.truth = truth;
        this.archive = archive;
    }

    @Override
    public Map<String, byte[]> read(String key) {
        Key wanted = Key.parse(key);
        if (wanted instanceof Key.Release release) return archive.read(release);
        Slot slot = Slot.whole(wanted);
        return requireNonNull(truth.read(List.of(slot)).get(slot));
    }
}
