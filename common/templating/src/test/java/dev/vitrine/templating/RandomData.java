package dev.vitrine.templating;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** Scopes full of awkward values, under the names that {@link RandomExpressions} uses. */
final class RandomData {
    static final Map<String, String> TEXTS = Map.of(
            "hello", "Hello <you>",
            "cart", "{0} in ''{1}''",
            "count", "{0,choice,0#none|1#one|1<{0,number,integer} items}",
            "plain", "It's {");

    private final Dice dice;

    RandomData(Dice dice) {
        this.dice = dice;
    }

    Scope scope() {
        var variables = new HashMap<String, Object>();
        variables.put("s", text());
        variables.put("t", text());
        variables.put("i", dice.pick(0, 1, 2, 3, 7));
        variables.put("n", number());
        variables.put("d", number());
        variables.put("b", dice.oneIn(2));
        variables.put("x", any(2));
        variables.put("y", any(1));
        variables.put(
                "u",
                dice.pick("/a b", "https://x.example/?q=1&r=é#top", "~/home", "", " /p/{id} ", "mailto:a@b", "#x"));
        variables.put("texts", dice.upTo(3, this::text));
        variables.put("numbers", dice.upTo(3, this::number));
        variables.put("items", dice.upTo(3, this::item));
        variables.put("p", item());
        return new Scope(
                variables,
                dice.pick(Locale.US, Locale.GERMANY, Locale.of("hi", "IN"), Locale.ENGLISH),
                ZoneOffset.UTC,
                TEXTS);
    }

    private Map<String, Object> item() {
        var item = new LinkedHashMap<String, Object>();
        item.put("name", text());
        item.put("price", number());
        item.put("on", dice.oneIn(2));
        item.put("tags", dice.upTo(2, this::text));
        if (dice.oneIn(2)) item.put("extra", any(1));
        return item;
    }

    private Object any(int depth) {
        return switch (dice.below(depth == 0 ? 6 : 8)) {
            case 0 -> null;
            case 1 -> dice.oneIn(2);
            case 2, 3 -> number();
            case 4, 5 -> text();
            case 6 -> dice.upTo(2, () -> any(depth - 1));
            default -> {
                var map = new LinkedHashMap<String, Object>();
                for (String key : dice.upTo(2, () -> dice.pick("name", "a", "</k>"))) map.put(key, any(depth - 1));
                yield map;
            }
        };
    }

    private String text() {
        return dice.pick(
                "",
                " ",
                "a",
                "b",
                "false",
                " OFF ",
                "no",
                "true",
                "null",
                "_",
                "0",
                "12",
                "-3.50",
                "1e3",
                "12 in",
                "a,b , c",
                "Tea & \"cake\"",
                "it's",
                "</script><!--",
                "${x} `q` \\",
                "[[${s}]]",
                "😀 手机 é",
                "x\uD83Dy\uDE00z",
                "line\nbreak\t\0\u0001\u007F\u2028",
                "a/b?c=d&e#f+%",
                "İstanbul straße",
                "é😀<".repeat(200));
    }

    private Number number() {
        return dice.<Number>pick(
                0,
                1,
                2,
                -7,
                1234567,
                Integer.MAX_VALUE,
                5_000_000_000L,
                Long.MIN_VALUE,
                new BigInteger("123456789012345678901"),
                new BigDecimal("19.90"),
                new BigDecimal("0.00"),
                new BigDecimal("-0.125"),
                new BigDecimal("1E+3"),
                new BigDecimal("1234.565"),
                new BigDecimal("1E-8"));
    }
}
