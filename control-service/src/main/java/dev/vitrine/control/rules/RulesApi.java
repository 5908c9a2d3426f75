package dev.vitrine.control.rules;

import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/rules")
@Tag(name = "Rules")
class RulesApi {
    record AllRules(
            long revision,
            List<Entry<Rule.Pin>> pins,
            List<Entry<Rule.Gray>> grays,
            List<Entry<Rule.Takedown>> takedowns,
            List<Entry<Rule.Setting>> switches) {}

    private final RuleBook book;
    private final History history;
    private final Clock clock;

    RulesApi(RuleBook book, History history, Clock clock) {
        this.book = book;
        this.history = history;
        this.clock = clock;
    }

    @GetMapping
    @Operation(summary = "List every rule, with who set it, when and why")
    AllRules rules() {
        RuleSet set = book.held();
        return new AllRules(
                set.revision(),
                set.all(Rule.Pin.class),
                set.all(Rule.Gray.class),
                set.all(Rule.Takedown.class),
                set.switchesAt(clock.instant()));
    }

    @GetMapping("/history")
    @Operation(
            summary = "List the revisions, newest first",
            description = "`url` or `product` keeps those about one thing. `after` is the last revision that you have.")
    List<History.Revision> history(
            @RequestParam @Nullable String url,
            @RequestParam @Nullable String product,
            @RequestParam @Nullable String after,
            @RequestParam @Nullable Integer limit) {
        String about = url == null && product == null
                ? null
                : Rule.Takedown.of(url, product).target().name();
        return history.list(about, after, limit);
    }
}
