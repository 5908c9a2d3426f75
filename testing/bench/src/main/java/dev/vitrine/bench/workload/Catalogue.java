package dev.vitrine.bench.workload;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Products of about 3 KB, whose ids count from 0. Each follows from the seed and its number alone. */
public record Catalogue(long seed, int size) {
    private static final int CATEGORIES = 250;
    private static final int BRANDS = 400;
    private static final int SHOPS = 300;
    /** Some titles need escaping. */
    private static final List<String> ENDINGS = List.of("", "", "", ", 12\"", " & lid", " (maker's choice)");

    /** A category, a brand or a shop. */
    public record Named(String id, String name, String url) {}

    public Stream<Product> products() {
        return IntStream.range(0, size).mapToObj(this::product);
    }

    public Product product(int number) {
        var words = words(number);
        var price = BigDecimal.valueOf(words.between(299, 49_999), 2);
        Supplier<Product.Fact> fact = () -> new Product.Fact(words.phrase(1, 2), words.phrase(1, 4));
        return new Product(
                String.valueOf(number),
                words.phrase(5, 10) + ENDINGS.get(words.random().nextInt(ENDINGS.size())),
                words.sentence() + " " + words.sentence(),
                "c" + words.random().nextInt(CATEGORIES),
                "b" + words.random().nextInt(BRANDS),
                "s" + words.random().nextInt(SHOPS),
                price,
                "USD",
                words.between(0, 40),
                words.list(
                        4,
                        7,
                        () -> new Product.Image(
                                "https://img.shop.example/" + words.hex(16) + ".webp", words.phrase(2, 4))),
                words.list(
                        3,
                        8,
                        () -> new Product.Variant(
                                words.hex(10),
                                words.phrase(1, 3),
                                price.add(BigDecimal.valueOf(words.between(0, 3))),
                                words.between(0, 5) > 0)),
                words.list(5, 9, fact),
                words.list(2, 4, () -> new Product.Group(words.phrase(1, 2), words.list(3, 6, fact))),
                words.repeat(3, () -> "<p>" + words.sentence() + " " + words.sentence() + "</p>"));
    }

    /** The records that products refer to, by kind. */
    public Map<String, List<Named>> shared() {
        var words = words(-1);
        return Map.of(
                "category",
                named(words, "c", CATEGORIES),
                "brand",
                named(words, "b", BRANDS),
                "shop",
                named(words, "s", SHOPS));
    }

    private static List<Named> named(Words words, String prefix, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new Named(prefix + number, words.phrase(1, 3), "/" + prefix + "/" + words.slug()))
                .toList();
    }

    private Words words(int number) {
        return new Words(new SplittableRandom(new SplittableRandom(seed).nextLong() + number));
    }
}
