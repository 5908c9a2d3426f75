package dev.vitrine.heterogeneous.jobs;

import dev.vitrine.lanes.Board;
import dev.vitrine.lanes.Subscription;
import dev.vitrine.lanes.Topic;
import dev.vitrine.store.Chore;
import dev.vitrine.store.Store;
import java.time.Clock;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class JobsConfiguration {
    /** Only to learn which copy has the partition. */
    @Bean
    Subscription lead() {
        return Subscription.to(Topic.BOARD, _ -> {});
    }

    @Bean
    Chore jobRunner(Jobs jobs, Board board) {
        var chore = new Chore("job runner", Duration.ofMillis(500), jobs);
        board.onChange(chore::runSoon);
        return chore;
    }

    @Bean
    Chore repair(Store store, Orders orders, Clock clock) {
        return new Chore("refill", Duration.ofSeconds(1), new Repair(store, orders, clock));
    }
}
