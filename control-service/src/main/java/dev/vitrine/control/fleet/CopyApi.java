package dev.vitrine.control.fleet;

import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.model.rules.NodeReport;
import org.springframework.web.bind.annotation.RestController;

@RestController
class CopyApi implements Copy {
    private final RuleBook book;
    private final Fleet fleet;
    private final Copies copies;

    CopyApi(RuleBook book, Fleet fleet, Copies copies) {
        this.book = book;
        this.fleet = fleet;
        this.copies = copies;
    }

    @Override
    public void joined() {
        copies.look();
    }

    @Override
    public void ping() {}

    @Override
    public void revised() {
        book.catchUp();
    }

    @Override
    public void heard(NodeReport report) {
        fleet.hear(report);
    }

    @Override
    public void left(String node) {
        fleet.leave(node);
    }
}
