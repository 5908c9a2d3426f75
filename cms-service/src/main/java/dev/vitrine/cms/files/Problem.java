package dev.vitrine.cms.files;

import org.jspecify.annotations.Nullable;

/**
 * Something in a file that has to be put right.
 *
 * @param row as a spreadsheet numbers it, from 1
 * @param column as the file's header spells it, or null for the whole row
 */
record Problem(long row, @Nullable String column, String message) {
    private static final int MAX_QUOTED = 60;

    /** A cell's text, short enough for a message. */
    static String quote(String cell) {
        boolean fits = cell.codePointCount(0, cell.length()) <= MAX_QUOTED;
        return '"' + (fits ? cell : cell.substring(0, cell.offsetByCodePoints(0, MAX_QUOTED)) + "…") + '"';
    }

    String sentence() {
        return "Row " + row + (column == null ? "" : ", column " + quote(column)) + ": " + message;
    }
}
