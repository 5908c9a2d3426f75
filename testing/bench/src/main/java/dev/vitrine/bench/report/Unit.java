package dev.vitrine.bench.report;

import java.util.Locale;

/** What a figure counts, and which way is better. */
public enum Unit {
    MICROSECONDS("%,.1f us"),
    MILLISECONDS("%,.1f ms"),
    PER_SECOND("%,.0f /s"),
    BYTES("%,.0f B "),
    MEGABYTES("%,.0f MB"),
    PERCENT("%.0f %% ");

    private final String format;

    Unit(String format) {
        this.format = format;
    }

    String show(double value) {
        return String.format(Locale.ROOT, format, value);
    }

    /** Above 1 if {@code ours} is the better one. */
    double ratio(double ours, double theirs) {
        return this == PER_SECOND ? ours / theirs : theirs / ours;
    }
}
