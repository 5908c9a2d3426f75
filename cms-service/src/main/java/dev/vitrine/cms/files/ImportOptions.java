package dev.vitrine.cms.files;

import dev.vitrine.model.Refusal;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What to do with a file.
 *
 * @param mapping for a table of no known format, in place of the one saved for its columns
 * @param suggested whether such a table is read by the suggested mapping, in place of a saved one
 * @param currency for products that name none
 */
record ImportOptions(
        boolean dryRun,
        boolean skipBadRows,
        Charset charset,
        @Nullable Mapping mapping,
        boolean suggested,
        @Nullable String currency) {
    ImportOptions {
        if (currency != null) currency = Currencies.code(currency);
    }

    static Charset charsetNamed(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException _) {
            throw Refusal.invalid("There is no charset " + Problem.quote(name) + ". Try windows-1252, GBK or UTF-16.");
        }
    }
}
