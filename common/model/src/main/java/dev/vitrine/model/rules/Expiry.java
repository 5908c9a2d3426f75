package dev.vitrine.model.rules;

import dev.vitrine.model.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads how long a switch is to hold. */
public final class Expiry {
    private static final Pattern SPAN = Pattern.compile("([1-9][0-9]{0,5})([smhd])");

    private Expiry() {}

    /** {@code span} is like {@code 30s}, {@code 10m}, {@code 2h} or {@code 1d}. */
    public static Instant after(Instant now, String span) {
        return now.plus(span("expiresIn", span));
    }

    /** {@code name} is what a refusal calls it. */
    public static Duration span(String name, String span) {
        Matcher parts = SPAN.matcher(span);
        if (!parts.matches()) throw Refusal.invalid(name + " must be a time such as 30s, 10m, 2h or 1d.");
        return Duration.parse(parts.group(2).equals("d") ? "P" + span : "PT" + span);
    }
}
