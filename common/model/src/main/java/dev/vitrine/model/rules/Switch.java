package dev.vitrine.model.rules;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The switches that a render node obeys. A name that begins with {@link #FLAG} is a free-form flag for templates. */
public enum Switch {
    READ_REPLICA("read.replica", Type.BOOLEAN, true, "Read the Redis replica near the node."),
    READ_PRIMARY("read.primary", Type.BOOLEAN, true, "Read the Redis primary, atoms included."),
    READ_VIEWS("read.views", Type.BOOLEAN, true, "Read catalogue records from their views."),
    READ_ATOMS("read.atoms", Type.BOOLEAN, true, "Aggregate a record from its atoms when it has no view."),
    READ_CMS("read.cms", Type.BOOLEAN, true, "Ask the CMS for pages, routes and assets that Redis does not give."),
    READ_UPSTREAM("read.upstream", Type.BOOLEAN, true, "Fetch a record from its source when Redis does not give it."),
    STALE_ONLY(
            "serve.stale-only",
            Type.BOOLEAN,
            false,
            "Read no tier at all: serve what the node holds, and 503 for the rest."),
    ADMIT_PERCENT(
            "admit.percent",
            Type.PERCENT,
            100,
            "The share of visitors who may read catalogue records past the node's caches. The others get what it holds, or 503."),
    CMS_RATE(
            "rate.cms",
            Type.RATE,
            null,
            "Calls a second from one node to the CMS. Unset, it is the node's own setting."),
    UPSTREAM_RATE(
            "rate.upstream",
            Type.RATE,
            null,
            "Calls a second from one node to fetch-now. Unset, it is the node's own setting.");

    /** {@code flags.hideReviews} is what a template reads as <code>${flags.hideReviews}</code>. */
    public static final String FLAG = "flags.";

    private static final Pattern FLAG_NAME = Pattern.compile("flags\\.[A-Za-z][\\w-]{0,63}");
    private static final int MAX_FLAG_TEXT = 1000;

    public enum Type {
        BOOLEAN("true or false"),
        PERCENT("a number from 0 to 100"),
        RATE("a whole number from 1 to 1000000"),
        FLAG("true, false, a number, or text of at most " + MAX_FLAG_TEXT + " characters");

        private final String expected;

        Type(String expected) {
            this.expected = expected;
        }

        private boolean allows(@Nullable Object value) {
            return switch (this) {
                case BOOLEAN -> value instanceof Boolean;
                case PERCENT ->
                    value instanceof Number number && number.doubleValue() >= 0 && number.doubleValue() <= 100;
                case RATE -> value instanceof Integer rate && rate >= 1 && rate <= 1_000_000;
                case FLAG ->
                    value instanceof Boolean
                            || value instanceof Number
                            || (value instanceof String text && text.length() <= MAX_FLAG_TEXT);
            };
        }

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final String label;
    private final Type type;

    @SuppressWarnings("ImmutableEnumChecker") // A Boolean or an Integer.
    private final @Nullable Object byDefault;

    private final String description;

    Switch(String label, Type type, @Nullable Object byDefault, String description) {
        this.label = label;
        this.type = type;
        this.byDefault = byDefault;
        this.description = description;
    }

    public static Optional<Switch> named(String name) {
        return Stream.of(values()).filter(known -> known.label.equals(name)).findFirst();
    }

    /** Refuses a name that is neither a switch nor a flag. */
    public static Type typeOf(String name) {
        if (FLAG_NAME.matcher(name).matches()) return Type.FLAG;
        return named(name)
                .map(Switch::type)
                .orElseThrow(() -> Refusal.invalid("There is no switch \"" + name + "\". There are "
                        + Stream.of(values()).map(Switch::label).collect(Collectors.joining(", "))
                        + ", and flags named like flags.hideReviews."));
    }

    /** Returns the value, or refuses one that the switch cannot take. */
    public static Object check(String name, @Nullable Object value) {
        Type type = typeOf(name);
        if (value == null || !type.allows(value))
            throw Refusal.invalid("The value of " + name + " must be " + type.expected + ".");
        return value;
    }

    public String label() {
        return label;
    }

    public Type type() {
        return type;
    }

    public @Nullable Object byDefault() {
        return byDefault;
    }

    public String description() {
        return description;
    }
}
