package dev.vitrine.cms.account;

import org.springframework.boot.ApplicationArguments;
import org.springframework.boot.ApplicationRunner;
import org.springframework.stereotype.Component;

/** Shows the first password, once. It goes to standard output and not through the log, which may be shipped and kept. */
@Component
final class FirstAccount implements ApplicationRunner {
    private final Accounts accounts;
    private final AccountSettings settings;

    FirstAccount(Accounts accounts, AccountSettings settings) {
        this.accounts = accounts;
        this.settings = settings;
    }

    @Override
    public void run(ApplicationArguments arguments) {
        if (!settings.printFirstPassword()) return;
        accounts.createFirst()
                .ifPresent(first -> System.out.printf(
                        "Sign in to the console as %s, with the password %s. It is shown only this once.%n",
                        first.name(), first.password()));
    }
}
