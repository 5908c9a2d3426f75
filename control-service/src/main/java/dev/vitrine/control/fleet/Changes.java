package dev.vitrine.control.fleet;

import dev.vitrine.control.rules.Edits;
import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.model.rules.NodeReport;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/** Makes a person's change, and sees it to the nodes. */
@Service
public class Changes {
    static final Duration PATIENCE = Duration.ofSeconds(2);

    private final RuleBook book;
    private final Fleet fleet;
    private final Copies copies;

    Changes(RuleBook book, Fleet fleet, Copies copies) {
        this.book = book;
        this.fleet = fleet;
        this.copies = copies;
    }

    /** The editor returns the answer's message. */
    public Applied make(Function<Edits, String> editor) {
        RuleBook.Outcome<String> outcome = book.request(editor);
        return follow(outcome.revision(), outcome.result());
    }

    /** Returns once every live node has the revision, or after two seconds. */
    public Applied follow(long revision, String message) {
        List<NodeReport> live = fleet.await(node -> node.revision() >= revision, PATIENCE);
        List<String> behind = live.stream()
                .filter(node -> node.revision() < revision)
                .map(NodeReport::node)
                .toList();
        var said = new StringBuilder(message);
        if (live.isEmpty()) said.append(" No render node is live.");
        for (String copy : copies.unreachable()) {
            said.append(" The copy of control at " + copy + " does not answer: nodes that poll it may be uncounted.");
        }
        return new Applied(revision, live.size() - behind.size(), live.size(), behind, said.toString());
    }
}
