package dev.vitrine.cms.editor;

import dev.vitrine.cms.console.Texts;
import dev.vitrine.cms.form.Field;
import dev.vitrine.cms.form.Flaws;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** A draft's flaws, in the reader's language. */
@Component
class Marks {
    public record Mark(String pointer, String place, String message) {}

    private final Texts texts;

    Marks(Texts texts) {
        this.texts = texts;
    }

    List<Mark> of(Field form, Map<String, @Nullable Object> data) {
        return Flaws.in(form, data).stream()
                .map(flaw -> new Mark(
                        flaw.pointer(),
                        String.join(" › ", flaw.place()),
                        texts.get("flaw." + flaw.rule(), Objects.requireNonNullElse(flaw.limit(), BigDecimal.ZERO))))
                .toList();
    }
}
