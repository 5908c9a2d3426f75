package dev.vitrine.templating;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.thymeleaf.expression.Temporals;

/** JSON has no dates, so {@code #temporals} takes ISO 8601 texts and epoch milliseconds for them. */
final class Dates {
    private static final int STEPS = 32;
    private static final int LONGEST_PATTERN = 100;
    private static final Pattern OFFSET = Pattern.compile("T[\\d:.]++[Z+-]");

    private Dates() {}

    static Temporals temporals(Arguments a) {
        a.frame.charge(STEPS);
        return new Temporals(a.frame.scope.locale(), a.frame.scope.zone());
    }

    /** The first argument. A moment is shown in the scope's zone; a date or time without an offset stays as written. */
    static @Nullable Temporal date(Arguments a) {
        ZoneId zone = a.frame.scope.zone();
        return switch (a.any(0)) {
            case null -> null;
            case Temporal date -> date;
            case Number millis ->
                Instant.ofEpochMilli(Decimals.bounded(a.frame, millis).longValue())
                        .atZone(zone);
            case String text -> parse(a.frame.read(text), zone);
            default -> throw Conversions.mismatch("a date", a.any(0));
        };
    }

    private static Temporal parse(String text, ZoneId zone) {
        try {
            if (text.indexOf('T') < 0) return LocalDate.parse(text);
            if (OFFSET.matcher(text).find()) return ZonedDateTime.parse(text).withZoneSameInstant(zone);
            return LocalDateTime.parse(text);
        } catch (DateTimeParseException e) {
            throw new Fault("expected a date such as 2027-01-31 or 2027-01-31T09:30:00Z, but found another text");
        }
    }

    /** The second argument. */
    static String pattern(Arguments a) {
        String pattern = a.text(1);
        if (pattern.length() > LONGEST_PATTERN) {
            throw new Fault("a date's pattern is longer than the limit of " + LONGEST_PATTERN + " characters");
        }
        return pattern;
    }

    static @Nullable String formatInZoneOrLocale(Arguments a) {
        if (a.any(2) instanceof Locale locale) return temporals(a).format(date(a), pattern(a), locale);
        return temporals(a).format(date(a), pattern(a), a.text(2));
    }
}
