package dev.vitrine.control.rules;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.vitrine.control.Recent;
import dev.vitrine.model.Digests;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;

/** Who changed which rule, when and why. Nothing is ever removed from it. */
@Service
public class History {
    public record Revision(long revision, String madeBy, Instant madeAt, List<Change> changes) {}

    /** {@code rule} is as it was set, or as it stood when it was removed. */
    public record Change(
            Kind kind, Action action, Rule rule, @Nullable String reason) {}

    private final RuleMapper mapper;
    private final RuleBook book;
    private final Recent<Revision> recent;

    History(RuleMapper mapper, RuleBook book) {
        this.mapper = mapper;
        this.book = book;
        this.recent = new Recent<>((below, limit) -> revisions(mapper.history(null, below, limit)));
    }

    /** Newest first, of all rules or of those about one thing. */
    List<Revision> list(@Nullable String about, @Nullable String after, @Nullable Integer limit) {
        if (about == null) return recent.part(after, limit);
        Recent.Query<Revision> query = (below, count) -> revisions(mapper.history(Digests.name(about), below, count));
        return query.part(after, limit);
    }

    @Scheduled(fixedDelay = 1000)
    void keepRecent() {
        recent.refresh(book.held().revision());
    }

    private static List<Revision> revisions(List<Row> rows) {
        return rows.stream().collect(groupingBy(Row::revision, LinkedHashMap::new, toList())).values().stream()
                .map(same -> new Revision(
                        same.getFirst().revision(),
                        same.getFirst().madeBy(),
                        same.getFirst().madeAt(),
                        same.stream().map(History::change).toList()))
                .toList();
    }

    private static Change change(Row row) {
        Rule rule = row.entry().rule();
        Rule shown = rule instanceof Rule.Token token ? new Rule.Token(token.name(), null) : rule;
        return new Change(row.kind(), row.action(), shown, row.reason());
    }
}
