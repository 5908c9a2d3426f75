package dev.vitrine.cms.page;

import dev.vitrine.model.Refusal;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ETag;
import org.springframework.http.HttpStatus;

/** What a caller takes a draft to be, from {@code If-Match} and {@code If-None-Match}. */
public record Precondition(
        @Nullable String ifMatch, @Nullable String ifNoneMatch) {
    public static final Precondition NONE = new Precondition(null, null);

    /** That the draft is still the one with this tag. */
    public static Precondition of(String tag) {
        return new Precondition("\"" + tag + "\"", null);
    }

    /** Refuses with 412 if the draft is otherwise, and says who changed it. */
    public void check(@Nullable Draft draft) {
        if ((ifMatch == null || names(ifMatch, draft)) && (ifNoneMatch == null || !names(ifNoneMatch, draft))) return;
        if (draft == null) throw new Refusal(HttpStatus.PRECONDITION_FAILED, "This page has no draft to match.");
        throw new Refusal(
                        HttpStatus.PRECONDITION_FAILED,
                        "The draft of %s is not the one that you expect: %s saved it at %s. Read it again, and merge."
                                .formatted(draft.url(), draft.savedBy(), draft.savedAt()))
                .with("savedBy", draft.savedBy())
                .with("savedAt", draft.savedAt());
    }

    /** A weak tag counts too: a proxy that compresses an answer weakens its tag. */
    private static boolean names(String header, @Nullable Draft draft) {
        return draft != null
                && ETag.parse(header).stream()
                        .anyMatch(tag -> tag.isWildcard() || tag.tag().equals(draft.tag()));
    }
}
