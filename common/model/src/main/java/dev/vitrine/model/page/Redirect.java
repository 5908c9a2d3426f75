package dev.vitrine.model.page;

import dev.vitrine.model.Refusal;
import java.util.Objects;

/** Sends requests for one URL to another. From a pattern to a pattern, the id goes along. */
public record Redirect(PageUrl from, PageUrl to) {
    public Redirect {
        if (from == null || to == null) throw Refusal.invalid("A redirect needs \"from\" and \"to\".");
        if (from.equals(to)) throw Refusal.invalid(from + " cannot lead to itself.");
        if (to.isPattern() && !Objects.equals(from.kind(), to.kind())) {
            throw Refusal.invalid("%s has no {%s} with which to fill in %s.".formatted(from, to.kind(), to));
        }
    }
}
