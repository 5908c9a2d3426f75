package dev.vitrine.control.pages;

import dev.vitrine.backoffice.ReleaseArchive;
import dev.vitrine.model.Key;
import dev.vitrine.model.Origin;
import dev.vitrine.model.Refusal;
import java.util.Map;
import org.springframework.web.bind.annotation.RestController;

/** Gives nodes a pinned release while the CMS is down. */
@RestController
class OriginApi implements Origin {
    private final ReleaseArchive archive;

    OriginApi(ReleaseArchive archive) {
        this.archive = archive;
    }

    @Override
    public Map<String, byte[]> read(String key) {
        if (Key.parse(key) instanceof Key.Release release) return archive.read(release);
        throw Refusal.invalid("Control is not the origin of " + key + ".");
    }
}
