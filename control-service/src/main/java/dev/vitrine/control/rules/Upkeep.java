package dev.vitrine.control.rules;

import dev.vitrine.backoffice.Permission;
import dev.vitrine.backoffice.SqlOutages;
import dev.vitrine.backoffice.Tokens;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Keeps the held set up with SQL, and the tokens in it up with the accounts. */
@Component
class Upkeep implements InitializingBean {
    private static final Logger log = LoggerFactory.getLogger(Upkeep.class);

    private final RuleBook book;
    private final Tokens tokens;
    private volatile boolean sqlDown;

    Upkeep(RuleBook book, Tokens tokens) {
        this.book = book;
        this.tokens = tokens;
    }

    @Override
    public void afterPropertiesSet() {
        followTokens();
    }

    /** Another copy says at once when it has made a change. This is for when it cannot. */
    @Scheduled(fixedDelay = 250)
    void follow() {
        try {
            book.catchUp();
            followTokens();
            if (sqlDown) log.info("The database answers again.");
            sqlDown = false;
        } catch (RuntimeException e) {
            if (!SqlOutages.isOutage(e)) throw e;
            if (!sqlDown) {
                log.warn(
                        "The database does not answer. Control goes on serving revision {}: {}",
                        book.held().revision(),
                        NestedExceptionUtils.getMostSpecificCause(e).toString());
            }
            sqlDown = true;
        }
    }

    private void followTokens() {
        if (stored().equals(tokensIn(book.held()))) return;
        book.revise(edits -> {
            Set<Rule.Token> stored = stored();
            for (Rule.Token old : tokensIn(edits.present())) {
                if (!stored.contains(old)) edits.remove(old.target(), Signature.ofControl("The token was revoked."));
            }
            stored.forEach(token -> edits.set(token, Signature.ofControl("The token is new.")));
        });
    }

    private Set<Rule.Token> stored() {
        Map<String, String> names = tokens.holdAll(Permission.OPERATE);
        return names.entrySet().stream()
                .map(token -> new Rule.Token(token.getValue(), token.getKey()))
                .collect(Collectors.toSet());
    }

    private static Set<Rule.Token> tokensIn(RuleSet set) {
        return set.all(Rule.Token.class).stream().map(Entry::rule).collect(Collectors.toSet());
    }
}
