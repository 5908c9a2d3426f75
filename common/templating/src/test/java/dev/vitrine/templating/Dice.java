package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded choices. */
final class Dice {
    private final Random random;

    Dice(long seed) {
        random = new Random(new java.util.SplittableRandom(seed).nextLong());
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int cases) {
        return below(cases) == 0;
    }

    @SafeVarargs
    final <T> T pick(T... choices) {
        return choices[below(choices.length)];
    }

    <T> T among(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    <T> List<T> upTo(int most, Supplier<T> item) {
        return Stream.generate(item).limit(below(most + 1)).collect(Collectors.toCollection(ArrayList::new));
    }

    void shuffle(List<?> items) {
        Collections.shuffle(items, random);
    }
}
