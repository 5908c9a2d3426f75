package dev.vitrine.templating;

import org.jspecify.annotations.Nullable;

/** {@code #{key(arguments)}}: one of the scope's texts, filled in by {@link java.text.MessageFormat}. */
final class Messages {
    private static final int LONGEST_PATTERN = 8192;
    private static final int MAX_PLACEHOLDERS = 64;

    private Messages() {}

    /** Takes over the array. */
    static String format(Frame frame, String key, @Nullable Object[] arguments) {
        if (frame.read(key).isBlank()) throw new Fault("the key of a message is empty");
        String pattern = frame.scope.texts().get(key);
        if (pattern == null) return Decimals.concat(frame, "??" + key, "_" + frame.scope.locale() + "??");
        if (frame.read(pattern).indexOf('}') < 0 && pattern.indexOf('\'') < 0) return pattern;

        int placeholders = 0;
        for (int at = pattern.indexOf('{'); at >= 0; at = pattern.indexOf('{', at + 1)) placeholders++;
        if (pattern.length() > LONGEST_PATTERN || placeholders > MAX_PLACEHOLDERS) {
            throw new Fault("the text '" + key + "' has more than the limit of " + LONGEST_PATTERN + " characters or "
                    + MAX_PLACEHOLDERS + " placeholders");
        }
        long longest = 0;
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] instanceof Number number) {
                Decimals.bounded(frame, number);
            } else {
                String text = Values.text(frame, arguments[i], "null");
                if (arguments[i] != null) arguments[i] = text;
                longest = Math.max(longest, text.length());
            }
        }
        frame.charge(4L * placeholders);
        frame.make(pattern.length() + placeholders * longest);
        try {
            return frame.out.formats.format(frame, new Formats.Message(pattern), arguments);
        } catch (IllegalArgumentException e) {
            throw new Fault("the text '" + key + "' cannot be filled in: " + e.getMessage());
        }
    }
}
