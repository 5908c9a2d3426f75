package dev.vitrine.cms.files;

import java.io.IOException;

/** The rows under a header, from a CSV file or a workbook. */
interface Table {
    interface Rows {
        /** {@code cells} is as long as the header, and each is {@linkplain Table#clean clean}. */
        void accept(long row, String[] cells);
    }

    HeaderSearch.Header header();

    /** Whether {@code 1.299} has three decimals unless the file shows otherwise. */
    boolean pointIsUsual();

    void forEach(Rows rows) throws IOException;

    /** Without padding. A line break inside a cell is the same whichever system saved the file. */
    static String clean(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && isPadding(cell.charAt(start))) start++;
        while (end > start && isPadding(cell.charAt(end - 1))) end--;
        return cell.substring(start, end).replace("\r\n", "\n").replace('\r', '\n');
    }

    private static boolean isPadding(char c) {
        return c <= ' ' || Character.isSpaceChar(c) || c == '\uFEFF' || c == '\u200B';
    }
}
