package dev.vitrine.cms.files;

import dev.vitrine.model.Refusal;
import java.util.Currency;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

final class Currencies {
    private static final int USUAL_DECIMALS = 2;
    private static final Set<String> CODES =
            Currency.availableCurrencies().map(Currency::getCurrencyCode).collect(Collectors.toUnmodifiableSet());

    private Currencies() {}

    static boolean isCode(String text) {
        return CODES.contains(text.toUpperCase(Locale.ROOT));
    }

    static String code(String text) {
        if (isCode(text)) return text.toUpperCase(Locale.ROOT);
        throw Refusal.invalid(Problem.quote(text) + " is not a currency's code, such as USD or EUR.")
                .with("field", "currency");
    }

    static int decimals(@Nullable String code) {
        return code == null
                ? USUAL_DECIMALS
                : Math.max(Currency.getInstance(code).getDefaultFractionDigits(), 0);
    }
}
