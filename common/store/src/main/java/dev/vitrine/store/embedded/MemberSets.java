package dev.vitrine.store.embedded;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Key;
import dev.vitrine.store.Store;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import org.h2.mvstore.MVMap;

/** Every sorted set in one counted B-tree. An entry is its set's prefix and a member's UTF-8, a byte to a character. */
final class MemberSets {
    /** Above every byte. */
    private static final char END = '\u0100';

    private final MVMap<String, Boolean> entries;

    MemberSets(MVMap<String, Boolean> entries) {
        this.entries = entries;
    }

    void add(Key.Members set, Collection<String> ids) {
        ids.forEach(id -> entries.putIfAbsent(entry(set, id), true));
    }

    void remove(Key.Members set, Collection<String> ids) {
        ids.forEach(id -> entries.remove(entry(set, id)));
    }

    Store.Range range(Key.Members set, long offset, int count) {
        long first = indexAfter(prefix(set));
        long total = indexAfter(prefix(set) + END) - first;
        return new Store.Range(offset < total ? ids(set, entries.getKey(first + offset), count) : List.of(), total);
    }

    List<String> after(Key.Members set, String id, int count) {
        return ids(set, entry(set, id) + '\0', count);
    }

    void clear() {
        entries.clear();
    }

    private List<String> ids(Key.Members set, String from, int count) {
        String prefix = prefix(set);
        List<String> ids = new ArrayList<>();
        Iterator<String> found = entries.keyIterator(from);
        while (ids.size() < count
                && found.hasNext()
                && found.next() instanceof String entry
                && entry.startsWith(prefix)) {
            ids.add(new String(entry.substring(prefix.length()).getBytes(ISO_8859_1), UTF_8));
        }
        return ids;
    }

    private long indexAfter(String absent) {
        return -entries.getKeyIndex(absent) - 1;
    }

    private static String entry(Key.Members set, String id) {
        return prefix(set) + new String(id.getBytes(UTF_8), ISO_8859_1);
    }

    /** With its length, so that no set's prefix begins another's. */
    private static String prefix(Key.Members set) {
        return set.text().length() + set.text();
    }
}
