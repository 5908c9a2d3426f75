package dev.vitrine.cms.files;

import dev.vitrine.model.Refusal;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as spreadsheets write them, with either decimal mark. Most cells have one reading. For those with two,
 * such as {@code 1,299}, the file's other prices decide: show it all of them before reading any.
 */
final class Numbers {
    private static final int MAX_LENGTH = 40;
    private static final Pattern DECORATION = Pattern.compile("^'?\\p{Sc}?\\h*|\\h*\\p{Sc}$");
    private static final Pattern SCIENTIFIC = Pattern.compile("-?[\\d.,]+[eE][-+]?\\d+");
    private static final Pattern WITH_POINT = withDecimalMark('.', ',');
    private static final Pattern WITH_COMMA = withDecimalMark(',', '.');

    private final boolean pointIsUsual;
    private boolean sawPoint;
    private boolean sawComma;

    private record Readings(
            @Nullable BigDecimal point, @Nullable BigDecimal comma) {
        static Readings of(String cell) {
            if (cell.length() > MAX_LENGTH) return new Readings(null, null);
            String bare = DECORATION
                    .matcher(Normalizer.normalize(cell, Normalizer.Form.NFKC))
                    .replaceAll("")
                    .replace('−', '-');
            return new Readings(read(bare, WITH_POINT, '.'), read(bare, WITH_COMMA, ','));
        }

        private static @Nullable BigDecimal read(String bare, Pattern form, char mark) {
            if (!form.matcher(bare).matches()) return null;
            var plain = new StringBuilder();
            for (int at = 0; at < bare.length(); at++) {
                char c = bare.charAt(at);
                if (c == mark) plain.append('.');
                else if (c == '-' || Character.isDigit(c)) plain.append(c);
            }
            return new BigDecimal(plain.toString());
        }
    }

    /** @param pointIsUsual whether {@code 1.299} is a price with three decimals unless the file shows otherwise */
    Numbers(boolean pointIsUsual) {
        this.pointIsUsual = pointIsUsual;
    }

    private static Pattern withDecimalMark(char mark, char group) {
        String grouped = "[1-9]\\d{0,2}(?:[%1$c\\h'’]\\d{2,3})*[%1$c\\h'’]\\d{3}".formatted(group);
        return Pattern.compile("[-+]?(?:(?:\\d+|%s)(?:[%2$c]\\d*)?|[%2$c]\\d+)".formatted(grouped, mark));
    }

    void observe(String cell) {
        if (cell.isEmpty()) return;
        Readings readings = Readings.of(cell);
        sawPoint |= readings.point() != null && readings.comma() == null;
        sawComma |= readings.comma() != null && readings.point() == null;
    }

    BigDecimal price(String cell) {
        BigDecimal price = read(cell);
        if (price.signum() < 0) throw Refusal.invalid("A price cannot be negative, as " + Problem.quote(cell) + " is.");
        return price;
    }

    long count(String cell) {
        BigDecimal number = read(cell);
        try {
            return number.intValueExact();
        } catch (ArithmeticException _) {
            throw Refusal.invalid(Problem.quote(cell) + " must be a whole number below two billion.");
        }
    }

    private BigDecimal read(String cell) {
        Readings readings = Readings.of(cell);
        BigDecimal point = readings.point();
        BigDecimal comma = readings.comma();
        if (point == null) {
            if (SCIENTIFIC.matcher(cell).matches()) {
                throw Refusal.invalid(Problem.quote(cell)
                        + " may have been rounded by a spreadsheet. Format the column as plain numbers.");
            }

            if (comma == null) throw Refusal.invalid(Problem.quote(cell) + " is not a number, such as 19.90.");
            return comma;
        }
        if (comma == null || point.compareTo(comma) == 0) return point;
        if (sawPoint != sawComma) return sawPoint ? point : comma;
        if (pointIsUsual && !sawComma && cell.contains(".")) return point;
        throw Refusal.invalid(("%s could be %s or %s, and the file's other prices do not tell which. Write it with no"
                        + " thousands separator, and with two or four decimals.")
                .formatted(Problem.quote(cell), point.max(comma), point.min(comma)));
    }
}
