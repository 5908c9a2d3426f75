package dev.vitrine.render.read;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import org.springframework.util.unit.DataSize;

/** What a cache that is bounded by bytes can hold. */
public interface Weighed {
    /** About how many bytes of heap it takes. */
    int weight();

    /** The cache does its upkeep on the calling thread, which is cheaper than waking another. */
    static <K, V extends Weighed> Cache<K, V> cache(DataSize size) {
        return Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumWeight(size.toBytes())
                .weigher((K _, V value) -> value.weight())
                .build();
    }
}
