package dev.vitrine.cms.catalog;

import dev.vitrine.model.Refusal;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.QueryTimeoutException;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Transactions that see each commit at once and lock no gaps, and that start again after a deadlock. */
@Component("catalogTransactions")
final class Transactions {
    private static final int ATTEMPTS = 4;

    private final TransactionTemplate template;

    Transactions(PlatformTransactionManager manager) {
        template = new TransactionTemplate(manager);
        template.setIsolationLevel(TransactionDefinition.ISOLATION_READ_COMMITTED);
    }

    void run(Runnable work) {
        for (int attempt = 1; ; attempt++) {
            try {
                template.executeWithoutResult(_ -> work.run());
                return;
            } catch (ConcurrencyFailureException | QueryTimeoutException _) {
                if (attempt == ATTEMPTS) {
                    throw Refusal.unavailable("Another request is changing the same records. Nothing was stored.");
                }
            }
        }
    }
}
