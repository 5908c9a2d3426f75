package dev.vitrine.bench.load;

import dev.vitrine.bench.report.Row;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * Loads servers in turn, round after round, so that a drift in the machine's speed touches all alike. Meanwhile the
 * servers have one processor, and everything else has the other.
 */
public final class Race {
    public static final int ROUNDS = 3;
    private static final int PAGES_COMPARED = 100;

    public record Entry(Server server, Traffic traffic) {}

    private final Wrk wrk;
    private final Size size;
    private final RandomGenerator random;
    private final Set<Long> pinned;

    /** @param pinned the processes that stay on the servers' processor */
    public Race(Path folder, Size size, RandomGenerator random, Set<Long> pinned) {
        this.wrk = new Wrk(folder);
        this.size = size;
        this.random = random;
        this.pinned = pinned;
    }

    /** Vitrine's figures beside a peer's. Before and after the loads, the two must serve the same pages. */
    public List<Row> beside(Server vitrine, Server peer, Traffic traffic) {
        requireSamePages(vitrine, peer, traffic);
        var results = run(List.of(new Entry(vitrine, traffic), new Entry(peer, traffic)));
        requireSamePages(vitrine, peer, traffic);
        return results.getFirst().beside(peer.name(), results.getLast());
    }

    /** Each entry's medians. The first gets the long warm-up that a JVM needs, and the others one load each. */
    public List<Load> run(List<Entry> entries) {
        Cores.OTHERS.takeAllBut(pinned);
        try {
            load(entries.getFirst(), size.warmUp());
            entries.stream().skip(1).forEach(entry -> load(entry, size.load()));
            var rounds = new ArrayList<List<Load>>();
            while (rounds.size() < ROUNDS)
                rounds.add(
                        entries.stream().map(entry -> load(entry, size.load())).toList());
            return IntStream.range(0, entries.size())
                    .mapToObj(entry -> Load.median(
                            rounds.stream().map(round -> round.get(entry)).toList()))
                    .toList();
        } finally {
            Cores.BOTH.takeAllBut(pinned);
        }
    }

    /** Single requests around it check what wrk does not: the coding, and that a page is no redirect. */
    private Load load(Entry entry, Duration length) {
        entry.server().sample(entry.traffic(), random);
        var load = wrk.load(entry.server(), entry.traffic(), length, random.nextInt());
        entry.server().sample(entry.traffic(), random);
        return load;
    }

    private void requireSamePages(Server vitrine, Server peer, Traffic traffic) {
        for (int i = 0; i < PAGES_COMPARED; i++) {
            var page = vitrine.sample(traffic, random);
            Checks.requireSame(
                    page.path() + " of " + peer.name(),
                    page.text(),
                    peer.sample(Traffic.to(page.path()), random).text());
        }
    }
}
