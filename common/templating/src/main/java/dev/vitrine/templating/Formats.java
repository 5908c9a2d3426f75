package dev.vitrine.templating;

import java.text.DateFormat;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.text.Format;
import java.text.MessageFormat;
import java.text.NumberFormat;
import java.time.ZoneId;
import java.util.Currency;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** One thread's number and message formats. Making one takes far longer than using it. */
final class Formats {
    private static final int MAX_KEPT = 256;
    private static final int MAX_DIGITS = 100;
    /** Charged whether or not the format is kept, so that a render's steps depend on its scope alone. */
    private static final int STEPS = 8;

    sealed interface Style {
        Format create(Locale locale, ZoneId zone);
    }

    /** The points are Thymeleaf's names: POINT, COMMA, WHITESPACE, NONE or DEFAULT. */
    record Decimal(int integerDigits, String thousandsPoint, int decimalDigits, String decimalPoint) implements Style {
        @Override
        public Format create(Locale locale, ZoneId zone) {
            var format =
                    (DecimalFormat) withDigits(NumberFormat.getNumberInstance(locale), integerDigits, decimalDigits);
            var symbols = new DecimalFormatSymbols(locale);
            symbols.setGroupingSeparator(symbol(thousandsPoint, symbols.getGroupingSeparator()));
            symbols.setDecimalSeparator(symbol(decimalPoint, symbols.getDecimalSeparator()));
            format.setDecimalFormatSymbols(symbols);
            format.setGroupingUsed(!thousandsPoint.equals("NONE"));
            return format;
        }

        private static char symbol(String point, char ofLocale) {
            return switch (point) {
                case "POINT" -> '.';
                case "COMMA" -> ',';
                case "WHITESPACE" -> ' ';
                case "NONE" -> '?';
                case "DEFAULT" -> ofLocale;
                default -> throw new Fault("a separator is one of POINT, COMMA, WHITESPACE, NONE and DEFAULT");
            };
        }
    }

    record Percent(int integerDigits, int decimalDigits) implements Style {
        @Override
        public Format create(Locale locale, ZoneId zone) {
            return withDigits(NumberFormat.getPercentInstance(locale), integerDigits, decimalDigits);
        }
    }

    /** @param code of the currency, or null for the locale's own */
    record Money(@Nullable String code) implements Style {
        @Override
        public Format create(Locale locale, ZoneId zone) {
            NumberFormat format = NumberFormat.getCurrencyInstance(locale);
            if (code == null) return format;
            try {
                Currency currency = Currency.getInstance(code);
                format.setCurrency(currency);
                return withDigits(format, format.getMinimumIntegerDigits(), currency.getDefaultFractionDigits());
            } catch (IllegalArgumentException e) {
                throw new Fault("expected a currency's code, such as EUR");
            }
        }
    }

    record Message(String pattern) implements Style {
        @Override
        public Format create(Locale locale, ZoneId zone) {
            var message = new MessageFormat(pattern, locale);
            for (Format part : message.getFormats()) {
                if (part instanceof DateFormat date) date.setTimeZone(TimeZone.getTimeZone(zone));
            }
            return message;
        }
    }

    private record Key(Style style, Locale locale, ZoneId zone) {}

    private final Map<Key, Format> kept = new HashMap<>();

    String format(Frame frame, Style style, Object value) {
        frame.charge(STEPS);
        if (kept.size() == MAX_KEPT) kept.clear();
        return kept.computeIfAbsent(
                        new Key(style, frame.scope.locale(), frame.scope.zone()),
                        key -> key.style.create(key.locale, key.zone))
                .format(value);
    }

    private static NumberFormat withDigits(NumberFormat format, int integerDigits, int decimalDigits) {
        if (Math.max(integerDigits, decimalDigits) > MAX_DIGITS) {
            throw new Fault("a number cannot be formatted to more than " + MAX_DIGITS + " digits");
        }
        format.setMinimumIntegerDigits(integerDigits);
        format.setMinimumFractionDigits(decimalDigits);
        format.setMaximumFractionDigits(decimalDigits);
        return format;
    }
}
