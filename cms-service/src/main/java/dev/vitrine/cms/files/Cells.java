package dev.vitrine.cms.files;

import dev.vitrine.cms.files.Columns.Row;
import dev.vitrine.model.Refusal;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads single cells. One that is empty gives null; so does one that is wrong, once it is reported. */
record Cells(Format format, Mapping mapping, Columns columns, Numbers numbers, LocalDate today, Problems problems) {
    /** Spreadsheets translate TRUE and FALSE when they save a file. */
    private static final Set<String> YES = words("true yes y 1 1.0 wahr vrai verdadero verdadeiro vero waar 是");

    private static final Set<String> NO = words("false no n 0 0.0 falsch faux falso onwaar 否");

    private static final Set<String> SHOWN = words("active published publish enabled visible catalog search 上架");
    private static final Set<String> HIDDEN = words(
            "draft archived unlisted proposed rejected pending private hidden disabled inactive unpublished 下架 2");

    /** A web address or a path. Any other scheme could run a script, and a bare word is a cell out of place. */
    private static final Pattern IMAGE = Pattern.compile("(?i)https?://\\S.*|/.+|[^:]*\\.[a-z]\\w+(?:\\?.*)?");

    private static final Pattern ROOTED = Pattern.compile("(?i)https?://|/");

    /** An address may hold a comma, as in {@code /w_100,h_100/a.jpg}. */
    private static final Pattern BETWEEN_IMAGES =
            Pattern.compile("(?i)[|\\n]|[,;](?=\\s|https?://|/|$)|(?<=\\.[a-z]{3,4})[,;]");

    private static final Pattern BETWEEN_ITEMS = Pattern.compile("(?<!\\\\),");
    private static final Pattern STOCK_BY_PLACE = Pattern.compile("[^=,]+=[^=,]+(?:,[^=,]+=[^=,]+){0,100}");

    private static Set<String> words(String words) {
        return Set.of(words.split(" "));
    }

    static List<String> split(String list, String separator) {
        return Stream.of(list.split(separator))
                .map(String::strip)
                .filter(part -> !part.isEmpty())
                .toList();
    }

    /** The items between commas, in which {@code \,} is a comma. */
    static List<String> items(String list) {
        return BETWEEN_ITEMS
                .splitAsStream(list)
                .map(item -> item.strip().replace("\\,", ","))
                .filter(item -> !item.isEmpty())
                .toList();
    }

    void report(Row row, Meaning meaning, String message) {
        problems.add(row.number(), columns.namesOf(meaning).stream().findFirst().orElse(null), message);
    }

    <T> @Nullable T read(Row row, Meaning meaning, Function<String, T> reader) {
        String cell = row.get(meaning);
        try {
            return cell.isEmpty() ? null : reader.apply(cell);
        } catch (Refusal refusal) {
            report(row, meaning, refusal.getMessage());
            return null;
        }
    }

    @Nullable
    BigDecimal price(Row row, Meaning meaning, @Nullable String currency) {
        return read(row, meaning, cell -> {
            BigDecimal price = numbers.price(cell);
            if (!mapping.minorUnits()) return price;
            if (price.stripTrailingZeros().scale() > 0) {
                throw Refusal.invalid(
                        Problem.quote(cell) + " has decimals, but the mapping says that prices are in cents.");
            }
            return new BigDecimal(price.toBigInteger(), Currencies.decimals(currency));
        });
    }

    /** Also the sum of {@code north=3,south=4}. A variation's {@code parent} means that its product keeps the count. */
    @Nullable
    Long count(Row row, Meaning meaning) {
        if (row.get(meaning).equalsIgnoreCase("parent")) return null;
        return read(
                row,
                meaning,
                cell -> STOCK_BY_PLACE.matcher(cell).matches()
                        ? split(cell, ",").stream()
                                .mapToLong(place -> numbers.count(place.substring(place.indexOf('=') + 1)))
                                .sum()
                        : numbers.count(cell));
    }

    /** The addresses in all columns of this meaning. Only Shopify's hold one each. */
    List<String> images(Row row, Meaning meaning) {
        List<String> images = new ArrayList<>();
        List<String> all = row.all(meaning);
        for (int at = 0; at < all.size(); at++) {
            boolean single = meaning == Meaning.IMAGE || format == Format.SHOPIFY;
            List<String> parts = single
                    ? List.of(all.get(at))
                    : BETWEEN_IMAGES.splitAsStream(all.get(at)).toList();
            for (String part : parts) {
                String url = part.strip();
                if (IMAGE.matcher(url).matches()) {
                    images.add(
                            mapping.imageBase() instanceof String base
                                            && !ROOTED.matcher(url).lookingAt()
                                    ? base + (base.endsWith("/") ? "" : "/") + url
                                    : url);
                } else if (!url.isEmpty()) {
                    problems.add(
                            row.number(),
                            columns.namesOf(meaning).get(at),
                            Problem.quote(url) + " is not a picture's address, such as https://… or /img/a.jpg.");
                }
            }
        }
        return images;
    }

    /** Whether anything on this row keeps it from shoppers. WooCommerce's drafts are -1. */
    boolean hides(Row row) {
        Boolean published = read(row, Meaning.PUBLISHED, cell -> !cell.equals("-1") && shown(cell, "true or false"));
        Boolean active = read(row, Meaning.STATUS, cell -> shown(cell, "active, draft, archived or unlisted"));
        return isNo(published) || isNo(active);
    }

    private static boolean shown(String cell, String expected) {
        String word = cell.toLowerCase(Locale.ROOT);
        return SHOWN.contains(word) || (!HIDDEN.contains(word) && flag(cell, expected));
    }

    /** Whether the variant can be bought whatever its quantity: it is not counted, or may be ordered ahead. */
    boolean sellsWithoutStock(Row row) {
        Boolean continues = read(row, Meaning.BACKORDERS, cell -> switch (cell.toLowerCase(Locale.ROOT)) {
            case "continue", "notify" -> true;
            case "deny" -> false;
            default -> flag(cell, "deny or continue");
        });
        String tracker = row.get(Meaning.TRACKER).toLowerCase(Locale.ROOT);
        boolean untracked = NO.contains(tracker)
                || (format == Format.SHOPIFY && columns.hasAny(Meaning.TRACKER) && tracker.isEmpty());
        return untracked || (continues != null && continues);
    }

    boolean isSoldOut(Row row) {
        return isNo(read(row, Meaning.IN_STOCK, cell -> switch (Mapping.fold(cell)) {
            case "instock", "backorder", "onbackorder", "preorder" -> true;
            case "outofstock", "soldout" -> false;
            default -> flag(cell, "in stock or out of stock");
        }));
    }

    boolean saleIsOn(Row row) {
        LocalDate from = read(row, Meaning.SALE_FROM, Cells::date);
        LocalDate to = read(row, Meaning.SALE_TO, Cells::date);
        return (from == null || !today.isBefore(from)) && (to == null || !today.isAfter(to));
    }

    /** A workbook holds a date as the days since the end of 1899. */
    private static LocalDate date(String cell) {
        try {
            if (cell.matches("\\d{5}(\\.\\d+)?"))
                return LocalDate.of(1899, 12, 30).plusDays(Integer.parseInt(cell, 0, 5, 10));
            return LocalDate.parse(
                    cell.split("[ T]", 2)[0].replaceAll("[/.]", "-").replaceAll("-(\\d)\\b", "-0$1"));
        } catch (DateTimeParseException _) {
            throw Refusal.invalid(Problem.quote(cell) + " must be a date with the year first, such as 2030-12-31.");
        }
    }

    private static boolean isNo(@Nullable Boolean answer) {
        return answer != null && !answer;
    }

    static boolean flag(String cell, String expected) {
        String word = cell.toLowerCase(Locale.ROOT);
        if (YES.contains(word) || NO.contains(word)) return YES.contains(word);
        throw Refusal.invalid(Problem.quote(cell) + " must be " + expected + ".");
    }
}
