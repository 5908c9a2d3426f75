package dev.vitrine.cms.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.vitrine.model.Digests;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Pattern;

/** Ids for things that a file only names. An id depends on the name alone, so every file gives the same one. */
final class Slugs {
    private static final int MAX_LENGTH = 120;
    private static final Pattern DROPPED = Pattern.compile("(?<=[a-z])\\p{M}+|['’®™©]");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    private static final Pattern TELLING_SYMBOL = Pattern.compile("[\\p{S}#%*@&&[^>|]]");

    private Slugs() {}

    /** {@code Café & Bar} is {@code cafe-bar}. A digest tells names apart whose words do not, as C++ and C#. */
    static String of(String name) {
        String folded = DROPPED.matcher(Normalizer.normalize(name.toLowerCase(Locale.ROOT), Normalizer.Form.NFD))
                .replaceAll("");
        String words = BETWEEN_WORDS.matcher(folded).replaceAll(" ").strip().replace(' ', '-');
        String slug = Normalizer.normalize(words, Normalizer.Form.NFC);
        boolean tooLong = slug.codePointCount(0, slug.length()) > MAX_LENGTH;
        if (!slug.isEmpty() && !tooLong && !TELLING_SYMBOL.matcher(folded).find()) return slug;
        String digest = HexFormat.of().formatHex(Digests.sha256().digest(folded.getBytes(UTF_8)), 0, 4);
        if (slug.isEmpty()) return digest;
        return (tooLong ? slug.substring(0, slug.offsetByCodePoints(0, MAX_LENGTH)) : slug) + "-" + digest;
    }
}
