package dev.vitrine.cms.account;

import dev.vitrine.cms.console.Texts;
import dev.vitrine.model.Refusal;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** People and tokens share one set of names, so a name in history means one of them only. */
@Component
final class Names {
    private static final Pattern VALID = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N}._@+-]*");
    private static final Set<String> RESERVED = Set.of("system", "control");
    private static final int MAX_LENGTH = 100;

    private final AccountMapper mapper;
    private final Texts texts;

    Names(AccountMapper mapper, Texts texts) {
        this.mapper = mapper;
        this.texts = texts;
    }

    static String normalise(String typed) {
        return Normalizer.normalize(typed.strip(), Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    }

    /** The name as it is stored. It stays free until the transaction ends. */
    String claim(String typed) {
        String name = normalise(typed);
        if (name.length() > MAX_LENGTH || !VALID.matcher(name).matches())
            throw texts.invalid("name", "accounts.name.invalid", MAX_LENGTH);
        mapper.lock();
        if (RESERVED.contains(name) || mapper.isTaken(name))
            throw Refusal.conflict(texts.get("accounts.name.taken", name)).with("field", "name");
        return name;
    }
}
