package dev.vitrine.cms.campaign;

import dev.vitrine.model.Refusal;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.time.zone.ZoneOffsetTransition;
import java.util.List;

/** Reads a time as a clock in some zone shows it. Where daylight saving makes that no moment or two, it says so. */
final class WallTime {
    private WallTime() {}

    /** A refusal names {@code field}, and has in {@code choices} what could be sent instead. */
    static Instant parse(String text, ZoneId zone, String field) {
        TemporalAccessor parsed = read(text, field);
        LocalDateTime local = LocalDateTime.from(parsed).truncatedTo(ChronoUnit.SECONDS);
        if (local.getYear() < 1970 || local.getYear() > 9000) throw unreadable(text, field);
        List<ZoneOffset> valid = zone.getRules().getValidOffsets(local);
        if (valid.isEmpty()) {
            ZoneOffsetTransition jump = zone.getRules().getTransition(local);
            throw Refusal.invalid(
                            "%s does not exist in %s: the clocks go forward from %s to %s. Choose a time outside that."
                                    .formatted(
                                            local,
                                            zone,
                                            jump.getDateTimeBefore().toLocalTime(),
                                            jump.getDateTimeAfter().toLocalTime()))
                    .with("field", field)
                    .with("choices", List.of(jump.getDateTimeAfter().toString()));
        }
        ZoneOffset named = parsed.query(TemporalQueries.offset());
        if (named == null ? valid.size() == 1 : valid.contains(named))
            return local.toInstant(named == null ? valid.getFirst() : named);
        List<String> choices = readings(text, zone, field);
        throw Refusal.invalid(
                        named != null
                                ? "%s is not a time in %s, where it would be %s."
                                        .formatted(text, zone, String.join(" or ", choices))
                                : "%s happens twice in %s, as the clocks go back. Choose the first, %s, or the second, %s."
                                        .formatted(local, zone, choices.getFirst(), choices.getLast()))
                .with("field", field)
                .with("choices", choices);
    }

    /** The time with each offset that it can have there: none, one or two. */
    static List<String> readings(String text, ZoneId zone, String field) {
        LocalDateTime local = LocalDateTime.from(read(text, field));
        return zone.getRules().getValidOffsets(local).stream()
                .map(offset -> local.atOffset(offset).toString())
                .toList();
    }

    private static TemporalAccessor read(String text, String field) {
        try {
            if (!text.contains("["))
                return DateTimeFormatter.ISO_DATE_TIME.parse(text.strip().replace(' ', 'T'));
        } catch (DateTimeParseException _) {
            throw unreadable(text, field);
        }
        throw unreadable(text, field);
    }

    private static Refusal unreadable(String text, String field) {
        return Refusal.invalid("\"" + text + "\" is not a time such as 2027-11-26T09:00.")
                .with("field", field);
    }
}
