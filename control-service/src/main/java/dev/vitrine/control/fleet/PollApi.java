package dev.vitrine.control.fleet;

import dev.vitrine.control.rules.RuleBook;
import dev.vitrine.control.rules.RuleSet;
import dev.vitrine.model.rules.NodeReport;
import dev.vitrine.model.rules.RulePoll;
import java.time.Duration;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Serves {@link RulePoll}, with the set as ready bytes so that it is not written anew for each node. */
@RestController
@RequestMapping("/internal/rules")
class PollApi {
    private final RuleBook book;
    private final Fleet fleet;
    private final Copies copies;

    PollApi(RuleBook book, Fleet fleet, Copies copies) {
        this.book = book;
        this.fleet = fleet;
        this.copies = copies;
    }

    @PostMapping("/poll")
    ResponseEntity<byte[]> poll(@RequestBody NodeReport report, @RequestParam boolean wait) {
        copies.tell(copy -> copy.heard(report));
        fleet.hear(report);
        RuleSet set = book.awaitAbove(report.revision(), wait ? RulePoll.HOLD : Duration.ZERO);
        return set.revision() > report.revision()
                ? ResponseEntity.ok().contentType(MediaType.APPLICATION_JSON).body(set.json())
                : ResponseEntity.noContent().build();
    }

    @PostMapping("/leave")
    void leave(@RequestParam String node) {
        copies.tell(copy -> copy.left(node));
        fleet.leave(node);
    }
}
