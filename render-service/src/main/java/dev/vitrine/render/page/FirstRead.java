package dev.vitrine.render.page;

import dev.vitrine.model.page.Routes;
import dev.vitrine.render.read.Copies;
import java.util.concurrent.CompletionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

/** Reads the routes before the node calls itself ready, so that no shopper waits for its connections to open. */
@Component
final class FirstRead implements ApplicationRunner {
    private static final Logger log = LoggerFactory.getLogger(FirstRead.class);

    private final Copies copies;

    private final SiteErrors errors;

    FirstRead(Copies copies, SiteErrors errors) {
        this.errors = errors;
        this.copies = copies;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        try {
            Routes routes = copies.reading(Runnable::run, null)
                    .get(HeldRoutes.ADDRESS)
                    .join()
                    .value()
                    .routes();
            if (!routes.sites().roots().isEmpty()) errors.noticeSites();
        } catch (CompletionException e) {
            log.info("No tier has the routes yet. Until one does, pages are answered with 503.");
        }
    }
}
