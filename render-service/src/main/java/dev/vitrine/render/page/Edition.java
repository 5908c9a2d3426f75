package dev.vitrine.render.page;

import static java.util.Objects.requireNonNull;

import dev.vitrine.model.Digests;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.model.page.Published;
import dev.vitrine.model.page.Snapshot;
import dev.vitrine.model.page.Version;
import dev.vitrine.render.read.Weighed;
import dev.vitrine.store.Stored;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One snapshot under the label that it is served by: a release's version, {@code predeploy} or {@code abVersion}. */
public final class Edition implements Weighed {
    /** The same after the page's hash has been read again, so that a predeploy does not drop the live pages. */
    record Identity(PageUrl url, String label, long digest) {}

    private final Identity identity;
    private final @Nullable Version release;

    /** Most editions are never served, so they stay packed. */
    private final Stored packed;

    /** Kept here by {@link Views}, to spare each request a lookup. */
    volatile Views.@Nullable Tally tally;

    Edition(PageUrl url, String label, byte[] json) {
        this.identity = new Identity(url, label, Digests.of(Map.of(label, json)));
        this.release = label.equals(Published.PREDEPLOY) || label.equals(Published.GRAY) ? null : Version.parse(label);

        this.packed = new Stored(Map.of(label, Stored.pack(json)));
    }

    Identity identity() {
        return identity;
    }

    public String label() {
        return identity.label();
    }

    /** Null if it is not a release. */
    @Nullable
    Version release() {
        return release;
    }

    Snapshot snapshot() {
        return Snapshot.parse(requireNonNull(packed.values().get(label())));
    }

    @Override
    public int weight() {
        return packed.size() + 300;
    }
}
