package dev.vitrine.control;

import dev.vitrine.backoffice.SqlOutages;
import dev.vitrine.model.Refusal;
import dev.vitrine.model.page.Version;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list in SQL, newest first, whose head is kept so that it can be read while SQL is down. */
public final class Recent<T> {
    private static final int USUAL = 50;
    private static final int MAX = 1000;

    /** Reads the items below a number, which is a time in milliseconds. */
    public interface Query<T> {
        List<T> read(long below, int limit);

        /** The part that a caller asks for by {@code after} and {@code limit}. */
        default List<T> part(@Nullable String after, @Nullable Integer limit) {
            if (limit != null && (limit < 1 || limit > MAX)) {
                throw Refusal.invalid("The limit must be from 1 to " + MAX + ".");
            }
            return read(after == null ? Long.MAX_VALUE : Version.parse(after).millis(), limit == null ? USUAL : limit);
        }
    }

    private record Head<T>(long stamp, List<T> items) {}

    private final Query<T> query;
    private volatile @Nullable Head<T> head;

    public Recent(Query<T> query) {
        this.query = query;
    }

    /** Reads the head again, unless the stamp, which moves whenever the list does, is as it was. */
    public void refresh(long stamp) {
        if (head instanceof Head<T> held && held.stamp() == stamp) return;
        head = new Head<>(stamp, query.part(null, null));
    }

    public List<T> part(@Nullable String after, @Nullable Integer limit) {
        try {
            return query.part(after, limit);
        } catch (RuntimeException e) {
            if (!SqlOutages.isOutage(e) || after != null || !(head instanceof Head<T> held)) throw e;
            return held.items().stream().limit(limit == null ? USUAL : limit).toList();
        }
    }
}
