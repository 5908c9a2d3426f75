package dev.vitrine.render.page;

import dev.vitrine.model.catalog.RecordId;
import dev.vitrine.model.page.PageUrl;
import dev.vitrine.render.rules.InForce;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a page took from the rules: the flags, if its template reads any, and which of its cards were taken down. */
final class RuleUse {
    private final @Nullable Map<String, Object> flags;
    private final Set<RecordId> cards;
    private final @Nullable PageUrl productPages;
    private final Set<RecordId> hidden;
    /** The {@link InForce#serial} that this was last found to hold under. */
    private volatile long checked;

    RuleUse(InForce rules, boolean readsFlags, Set<RecordId> cards, @Nullable PageUrl productPages) {
        this.flags = readsFlags ? rules.flags() : null;
        this.cards = cards;
        this.productPages = productPages;
        this.hidden = hiddenBy(rules);
        this.checked = rules.serial();
    }

    boolean hides(RecordId card) {
        return hidden.contains(card);
    }

    /** Whether the page would come out the same under these rules. */
    boolean holdsUnder(InForce rules) {
        if (checked == rules.serial()) return true;
        if ((flags != null && !flags.equals(rules.flags())) || !hidden.equals(hiddenBy(rules))) return false;
        checked = rules.serial();
        return true;
    }

    /** If so, the page may not be served even as the last good copy. */
    boolean showsWhatIsTakenDown(InForce rules) {
        return checked != rules.serial() && !hidden.containsAll(hiddenBy(rules));
    }

    private Set<RecordId> hiddenBy(InForce rules) {
        if (cards.isEmpty()) return Set.of();
        return cards.stream()
                .filter(card -> rules.hidesCard(card.id(), productPages))
                .collect(Collectors.toUnmodifiableSet());
    }
}
