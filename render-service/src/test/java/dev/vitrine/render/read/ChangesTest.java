package dev.vitrine.render.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.benmanes.caffeine.cache.Cache;
import dev.vitrine.model.Key;
import dev.vitrine.store.Stamp;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class ChangesTest {
    private final Changes changes = new Changes();

    @Property(seed = "1", tries = 300)
    void anInputIsOutdatedExactlyIfAnotherDigestWasAnnouncedSinceItsReadBegan(@ForAll long seed) {
        var random = new Random(seed);
        var log = new Changes();
        Map<Input, Boolean> outdated = new HashMap<>();
        for (int turn = 0; turn < 60; turn++) {
            String id = "k" + random.nextInt(3);
            int digest = random.nextInt(2);
            Input input = input(log, id, digest);
            if (random.nextBoolean()) {
                outdated.put(input, false);
            } else {
                log.announce(input.key, new Stamp(random.nextInt(100), digest, 0));
                outdated.replaceAll((held, was) -> was || (held.key.equals(input.key) && held.digest != digest));
            }
            outdated.forEach((held, expected) -> {
                if (random.nextInt(4) == 0) assertThat(log.isOutdated(held)).isEqualTo(expected);
            });
        }
    }

    @Test
    void anInputThatWentUnusedForLongerThanIsRememberedIsReadAgain() {
        Input idle = input(changes, "idle", 1);
        Input busy = input(changes, "busy", 1);
        for (int n = 0; n < 40_000; n++) {
            changes.announce("other" + n, new Stamp(1, 1, 0));
            assertThat(changes.isOutdated(busy)).isFalse();
        }
        assertThat(changes.isOutdated(idle)).isTrue();
    }

    @Test
    void aMissedEntryOutdatesEverything() {
        Input input = input(changes, "a", 1);
        changes.missed();
        assertThat(changes.isOutdated(input)).isTrue();
        assertThat(changes.isOutdated(input(changes, "a", 1))).isFalse();
    }

    private static Input input(Changes log, String id, long digest) {
        return new Input(
                new Named(new Key.AssetFile(id)),
                id,
                new Found(Tier.PRIMARY, digest, 0, 0, 0, Map::of),
                log.start(),
                0);
    }

    private record Named(Key key) implements Address<Weighed> {
        @Override
        public Cache<Object, Weighed> shelf(Shelves shelves) {
            return shelves.assets;
        }

        @Override
        public Weighed decode(Map<String, byte[]> fields) {
            return fields::size;
        }
    }
}
