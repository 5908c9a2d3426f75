package dev.vitrine.cms;

import dev.vitrine.cms.page.Counters;
import dev.vitrine.model.page.Version;
import java.time.Clock;
import java.util.List;
import java.util.stream.IntStream;
import org.springframework.stereotype.Component;

/** Gives out versions, each above every earlier one whatever this copy's clock says. Others wait until the caller commits. */
@Component
public class VersionCounter {
    private final Counters counters;
    private final Clock clock;

    VersionCounter(Counters counters, Clock clock) {
        this.counters = counters;
        this.clock = clock;
    }

    public Version next() {
        return next(1).getFirst();
    }

    /** They end at the present where there is room, so that a large batch does not run ahead of the clock. */
    public List<Version> next(int count) {
        long first = Math.max(counters.lock(Counters.VERSION) + 1, clock.millis() - count + 1);
        counters.set(Counters.VERSION, first + count - 1);
        return IntStream.range(0, count).mapToObj(i -> new Version(first + i)).toList();
    }
}
