package dev.vitrine.templating;

import java.time.LocalDate;
import java.time.temporal.Temporal;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.expression.Strings;
import org.thymeleaf.expression.Temporals;
import org.thymeleaf.util.AggregateUtils;
import org.unbescape.uri.UriEscape;

/** The allowed parts of {@code #strings}, {@code #numbers} and the other utility objects. */
final class Utilities {
    private static final int ANY_ARITY = -1;
    private static final Map<String, Method> ALL = new HashMap<>();

    static {
        defineStrings();
        defineNumbers();
        defineCollections();
        defineTemporals();
        define("bools.isTrue", 1, a -> Values.isTrue(a.frame, a.any(0)));
        define("bools.isFalse", 1, a -> !Values.isTrue(a.frame, a.any(0)));
        define("objects.nullSafe", 2, a -> a.any(0) != null ? a.any(0) : a.any(1));
        define("uris.escapePath", 1, a -> UriEscape.escapeUriPath(a.toEscape(0, 9)));
        define("uris.escapePathSegment", 1, a -> UriEscape.escapeUriPathSegment(a.toEscape(0, 9)));
        define("uris.escapeQueryParam", 1, a -> UriEscape.escapeUriQueryParam(a.toEscape(0, 9)));
        define("uris.escapeFragmentId", 1, a -> UriEscape.escapeUriFragmentId(a.toEscape(0, 9)));
        define("messages.msg", 1, a -> Messages.format(a.frame, a.text(0), new Object[0]));
        define(
                "messages.msgOrNull",
                1,
                a -> a.frame.scope.texts().containsKey(a.text(0))
                        ? Messages.format(a.frame, a.text(0), new Object[0])
                        : null);
    }

    private Utilities() {}

    /** @param name such as {@code strings.abbreviate} */
    static Optional<Method> find(String name, int arity) {
        return Optional.ofNullable(ALL.getOrDefault(name + "/" + arity, ALL.get(name + "/" + ANY_ARITY)));
    }

    private static void define(String name, int arity, Method method) {
        ALL.put(name + "/" + arity, method);
    }

    /** For a method that gives null for a null first argument, whatever the others are. */
    private static void defineUnlessNull(String name, int arity, Method method) {
        define(name, arity, a -> a.any(0) == null ? null : method.call(a));
    }

    private static void defineStrings() {
        define("strings.toString", 1, a -> a.printed(0));
        define("strings.isEmpty", 1, a -> strings(a).isEmpty(a.printed(0)));
        define("strings.length", 1, a -> strings(a).length(a.printed(0)));
        define("strings.defaultString", 2, a -> strings(a).defaultString(a.printed(0), a.printed(1)));
        define("strings.equals", 2, a -> strings(a).equals(a.printed(0), a.printed(1)));
        define("strings.equalsIgnoreCase", 2, a -> strings(a).equalsIgnoreCase(a.printed(0), a.printed(1)));
        define("strings.contains", 2, a -> strings(a).contains(a.printed(0), a.sought(1)));
        define("strings.containsIgnoreCase", 2, a -> strings(a).containsIgnoreCase(a.printed(0), a.sought(1)));
        define("strings.startsWith", 2, a -> strings(a).startsWith(a.printed(0), a.text(1)));
        define("strings.endsWith", 2, a -> strings(a).endsWith(a.printed(0), a.text(1)));
        define("strings.indexOf", 2, a -> strings(a).indexOf(a.printed(0), a.sought(1)));
        define("strings.abbreviate", 2, a -> strings(a).abbreviate(a.printed(0), a.integer(1)));
        define("strings.substring", 2, a -> strings(a).substring(a.printed(0), a.integer(1)));
        define("strings.substring", 3, a -> strings(a).substring(a.printed(0), a.integer(1), a.integer(2)));
        defineUnlessNull("strings.substringAfter", 2, a -> strings(a).substringAfter(a.printed(0), a.sought(1)));
        defineUnlessNull("strings.substringBefore", 2, a -> strings(a).substringBefore(a.printed(0), a.sought(1)));
        defineUnlessNull("strings.prepend", 2, a -> strings(a).prepend(a.printed(0), a.text(1)));
        defineUnlessNull("strings.append", 2, a -> strings(a).append(a.printed(0), a.text(1)));
        define("strings.trim", 1, a -> strings(a).trim(a.printed(0)));
        define("strings.toUpperCase", 1, a -> strings(a).toUpperCase(a.printed(0)));
        define("strings.toLowerCase", 1, a -> strings(a).toLowerCase(a.printed(0)));
        define("strings.capitalize", 1, a -> strings(a).capitalize(a.printed(0)));
        define("strings.unCapitalize", 1, a -> strings(a).unCapitalize(a.printed(0)));
        define("strings.capitalizeWords", 1, a -> strings(a).capitalizeWords(a.printed(0)));
        define("strings.escapeXml", 1, a -> strings(a).escapeXml(a.toEscape(0, 6)));
        define("strings.escapeJavaScript", 1, a -> strings(a).escapeJavaScript(a.toEscape(0, 6)));
        defineUnlessNull("strings.replace", 3, a -> {
            a.payForReplacing();
            return strings(a).replace(a.printed(0), a.text(1), a.text(2));
        });
        define("strings.repeat", 2, a -> {
            int times = Math.max(0, a.integer(1));
            a.frame.make((long) a.length(0) * times);
            String text = a.printed(0);
            return text == null ? null : text.repeat(times);
        });
        define("strings.concat", ANY_ARITY, a -> {
            boolean oneList = a.count() == 1 && a.any(0) instanceof List;
            return join(
                    a,
                    oneList
                            ? a.list(0)
                            : IntStream.range(0, a.count()).mapToObj(a::any).toList(),
                    "",
                    "");
        });
        for (String kind : List.of("list", "array")) {
            define("strings." + kind + "Join", 2, a -> a.any(0) == null ? null : join(a, a.list(0), a.text(1), "null"));
            define("strings." + kind + "Split", 2, a -> {
                a.frame.charge(a.length(0) / 2);
                return strings(a).listSplit(a.printed(0), a.sought(1));
            });
        }
    }

    private static Strings strings(Arguments a) {
        return new Strings(a.frame.scope.locale());
    }

    private static String join(Arguments a, List<?> items, String separator, String ifNull) {
        var joined = new StringBuilder();
        a.frame.charge(items.size());
        String before = "";
        for (Object item : items) {
            Values.append(a.frame, joined, before);
            Values.append(a.frame, joined, Values.text(a.frame, item, ifNull));
            before = separator;
        }
        return joined.toString();
    }

    private static void defineNumbers() {
        defineFormat("formatInteger", 2, a -> new Formats.Decimal(a.integer(1), "NONE", 0, "NONE"));
        defineFormat("formatInteger", 3, a -> new Formats.Decimal(a.integer(1), a.text(2), 0, "NONE"));
        defineFormat("formatDecimal", 3, a -> new Formats.Decimal(a.integer(1), "NONE", a.integer(2), "DEFAULT"));
        defineFormat("formatDecimal", 4, a -> new Formats.Decimal(a.integer(1), "NONE", a.integer(2), a.text(3)));
        defineFormat("formatDecimal", 5, a -> new Formats.Decimal(a.integer(1), a.text(2), a.integer(3), a.text(4)));
        defineFormat("formatPercent", 3, a -> new Formats.Percent(a.integer(1), a.integer(2)));
        defineFormat("formatCurrency", 1, _ -> new Formats.Money(null));
        defineFormat("formatCurrency", 2, a -> new Formats.Money(a.text(1)));
        define("numbers.sequence", 2, a -> sequence(a, a.integer(0) <= a.integer(1) ? 1 : -1));
        define("numbers.sequence", 3, a -> sequence(a, a.integer(2)));
        define("aggregates.sum", 1, a -> AggregateUtils.sum(numbers(a)));
        define("aggregates.avg", 1, a -> AggregateUtils.avg(numbers(a)));
    }

    private static void defineFormat(String name, int arity, Function<Arguments, Formats.Style> style) {
        define("numbers." + name, arity, a -> {
            Number number = a.number(0);
            return number == null ? null : a.frame.out.formats.format(a.frame, style.apply(a), number);
        });
    }

    private static List<Integer> sequence(Arguments a, int step) {
        int from = a.integer(0);
        long span = (long) a.integer(1) - from;
        if (span == 0) return List.of(from);
        if (step == 0) throw new Fault("the step of a sequence cannot be 0");
        long count = Long.signum(span) == Integer.signum(step) ? span / step + 1 : 0;
        a.frame.charge(count);
        return IntStream.range(0, (int) count).mapToObj(i -> from + i * step).toList();
    }

    private static List<Number> numbers(Arguments a) {
        a.frame.charge(16 + 2L * a.list(0).size());
        return a.list(0).stream()
                .map(item -> Conversions.required(Conversions.toNumber(a.frame, item), "a number"))
                .toList();
    }

    private static void defineCollections() {
        for (String kind : List.of("lists", "arrays", "sets")) {
            define(kind + ".isEmpty", 1, a -> a.any(0) == null || a.list(0).isEmpty());
            define(kind + ".contains", 2, a -> Members.indexOf(a.frame, a.list(0), a.any(1)) >= 0);
        }
        define("lists.size", 1, a -> a.list(0).size());
        define("arrays.length", 1, a -> a.list(0).size());
        define("lists.toList", 1, a -> a.list(0));
        define("lists.containsAll", 2, a -> containsAll(a, a.list(0)));
        define("lists.sort", 1, a -> {
            List<?> sorted = a.copy(a.list(0));
            sorted.sort((left, right) -> Values.compare(a.frame, left, right));
            return sorted;
        });
        define("maps.size", 1, a -> a.map(0).size());
        define("maps.isEmpty", 1, a -> a.any(0) == null || a.map(0).isEmpty());
        define("maps.containsKey", 2, a -> Members.containsKey(a.frame, a.map(0), a.any(1)));
        define("maps.containsValue", 2, a -> Members.indexOf(a.frame, a.map(0).values(), a.any(1)) >= 0);
        define("maps.containsAllKeys", 2, a -> containsAll(a, a.map(0).keySet()));
        define("maps.containsAllValues", 2, a -> containsAll(a, a.map(0).values()));
    }

    private static boolean containsAll(Arguments a, Collection<?> items) {
        return a.list(1).stream().allMatch(wanted -> Members.indexOf(a.frame, items, wanted) >= 0);
    }

    private static void defineTemporals() {
        define("temporals.create", 3, a -> LocalDate.of(a.integer(0), a.integer(1), a.integer(2)));
        define("temporals.createDate", 1, a -> Dates.temporals(a).createDate(a.text(0)));
        define("temporals.createDate", 2, a -> Dates.temporals(a).createDate(a.text(0), Dates.pattern(a)));
        define("temporals.createDateTime", 1, a -> Dates.temporals(a).createDateTime(a.text(0)));
        define("temporals.createDateTime", 2, a -> Dates.temporals(a).createDateTime(a.text(0), Dates.pattern(a)));
        define("temporals.format", 2, a -> Dates.temporals(a).format(Dates.date(a), Dates.pattern(a)));
        define("temporals.format", 3, Dates::formatInZoneOrLocale);
        Map.<String, BiFunction<Temporals, @Nullable Temporal, Object>>ofEntries(
                        Map.entry("format", Temporals::format),
                        Map.entry("formatISO", Temporals::formatISO),
                        Map.entry("year", Temporals::year),
                        Map.entry("month", Temporals::month),
                        Map.entry("monthName", Temporals::monthName),
                        Map.entry("monthNameShort", Temporals::monthNameShort),
                        Map.entry("day", Temporals::day),
                        Map.entry("dayOfWeek", Temporals::dayOfWeek),
                        Map.entry("dayOfWeekName", Temporals::dayOfWeekName),
                        Map.entry("dayOfWeekNameShort", Temporals::dayOfWeekNameShort),
                        Map.entry("hour", Temporals::hour),
                        Map.entry("minute", Temporals::minute),
                        Map.entry("second", Temporals::second))
                .forEach((name, part) ->
                        define("temporals." + name, 1, a -> part.apply(Dates.temporals(a), Dates.date(a))));
    }
}
