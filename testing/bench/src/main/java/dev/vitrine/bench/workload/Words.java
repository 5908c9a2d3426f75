package dev.vitrine.bench.workload;

import java.util.HexFormat;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/** Seeded text with a shop's vocabulary, so that it compresses about as real text does. */
record Words(RandomGenerator random) {
    private static final List<String> ALL = List.of("""
            acacia adjustable alpine anodised apron ash awning backpack balcony basket beech bench birch blanket bolt
            bowl bracket braided brass breathable brushed buckle burner cabinet café candle carafe cashmere cedar
            chalk charcoal chisel chrome clay collapsible compass cord cork corner crème crate curtain cushion décor
            dial dimmable doormat drawer durable enamel engraved espresso everyday felt fibre flannel flask fleece
            folding forged frosted funnel galvanised glazed granite graphite grinder hammock handle handmade hanger
            heavy hemp hinge hook hose insulated ivory jar jug jute ladder ladle lantern large latch lever lid
            lined magnetic mallet maple marble mat merino mirror mortar moss mug napkin narrow navy nickel nozzle
            olive oval padded pantry patio pebble pewter picnic pine pitcher planter pleated polished porcelain pouch
            pruner quilted rack rattan recycled reversible ribbed rope round rug rust saddle sage sand satchel
            sauté scoop sealed shade shears sieve skillet slate small socket spade spindle spout square stackable
            stainless stitched stool strap striped sturdy suede tall teak terracotta thread tile timer tin tray
            trivet trowel tumbler twine valve vase wall washable waxed whisk wicker wide willow woven zinc
            a and for from in of on that the to with keeps holds fits lasts folds dries stands makes needs
            """.strip().split("\\s+"));

    int between(int least, int most) {
        return random.nextInt(least, most + 1);
    }

    String phrase(int least, int most) {
        var text = String.join(" ", list(least, most, this::word));
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    String sentence() {
        return phrase(8, 16) + ".";
    }

    /** Fit for a URL or a class name. */
    String slug() {
        return (word() + "-" + word()).replaceAll("[^a-z-]", "e");
    }

    String hex(int digits) {
        return HexFormat.of().toHexDigits(random.nextLong(), digits);
    }

    <T> List<T> list(int least, int most, Supplier<T> item) {
        return Stream.generate(item).limit(between(least, most)).toList();
    }

    String repeat(int count, Supplier<String> text) {
        return String.join("", list(count, count, text));
    }

    private String word() {
        return ALL.get(random.nextInt(ALL.size()));
    }
}
