package dev.vitrine.cms.files;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Counts a file's problems, and keeps those nearest to its top. */
final class Problems {
    static final int MAX_LISTED = 100;

    private final List<Problem> first = new ArrayList<>();
    private long count;
    private @Nullable Problem fatal;

    void add(long row, @Nullable String column, String message) {
        count++;
        if (first.size() == MAX_LISTED && row >= first.getLast().row()) return;
        first.add(new Problem(row, column, message));
        first.sort(Comparator.comparingLong(Problem::row));
        if (first.size() > MAX_LISTED) first.removeLast();
    }

    /** One that skipping its row would not put right. */
    void addFatal(long row, @Nullable String column, String message) {
        if (fatal == null) fatal = new Problem(row, column, message);
        add(row, column, message);
    }

    @Nullable
    Problem fatal() {
        return fatal;
    }

    long count() {
        return count;
    }

    List<Problem> listed() {
        return List.copyOf(first);
    }
}
