package dev.vitrine.render.read;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.Key;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a node reads, and the form in which it keeps it. Equal addresses share a copy and a load. */
public interface Address<T extends Weighed> {
    Key key();

    /** The one field that is wanted, or null for the whole hash. */
    default @Nullable String field() {
        return null;
    }

    Cache<Object, Weighed> shelf(Shelves shelves);

    /** No fields means that the thing does not exist. */
    T decode(Map<String, byte[]> fields);
}
