package dev.vitrine.model.catalog;

import dev.vitrine.model.Refusal;

/** One catalogue record. The id is any text, and case-sensitive. */
public record RecordId(String kind, String id) {
    public static final int MAX_LENGTH = 255;
    /** How many ids one call between services may name. */
    public static final int MAX_PER_CALL = 100;

    public RecordId {
        if (!isValid(id)) {
            throw Refusal.invalid("An id must be 1 to " + MAX_LENGTH + " characters of well-formed text.");
        }
    }

    /** Half a surrogate pair is refused: UTF-8 cannot hold it, so two such ids would share one key. */
    public static boolean isValid(String id) {
        int length = 0;
        for (int at = 0; at < id.length(); length++) {
            int point = id.codePointAt(at);
            if (point >= Character.MIN_SURROGATE && point <= Character.MAX_SURROGATE) return false;
            at += Character.charCount(point);
        }
        return length > 0 && length <= MAX_LENGTH;
    }

    /** The reverse of {@link #toString}. */
    public static RecordId parse(String text) {
        int colon = text.indexOf(':');
        if (colon < 0) throw Refusal.invalid("\"" + text + "\" must be a kind and an id, as in product:123.");
        return new RecordId(text.substring(0, colon), text.substring(colon + 1));
    }

    @Override
    public String toString() {
        return kind + ":" + id;
    }
}
