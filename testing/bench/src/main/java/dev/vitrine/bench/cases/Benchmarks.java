package dev.vitrine.bench.cases;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;

/** Every benchmark by name, in the order in which they run. */
public final class Benchmarks {
    /** It takes many gigabytes of memory and disk, and runs only when it is named. */
    private static final String MILLION = "million";

    private static final SequencedMap<String, Benchmark> ALL = new LinkedHashMap<>();

    static {
        ALL.put("import", new Import());
        ALL.put("long-tail", new LongTail());
        ALL.put("hot", new Hot());
        ALL.put("gray", new Gray());
        ALL.put("demo", new Demo());
        ALL.put("change", new Change());
        ALL.put("publish", new Publish());
        ALL.put("rules", new Rules());
        ALL.put("template", new Template());
        ALL.put("console", new Console());
        ALL.put("republish", new Republish());
        // These come last: they restart processes, or add products.
        ALL.put("high-lane", new HighLane());
        ALL.put(MILLION, new Million());
        ALL.put("one-at-a-time", new OneAtATime());
        ALL.put("kills", new Kills());
    }

    /** For the command's help. */
    public static final class Names implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return List.copyOf(ALL.keySet()).iterator();
        }
    }

    private Benchmarks() {}

    /** All but the million, if no name is given. */
    public static SequencedMap<String, Benchmark> named(List<String> names) {
        for (var name : names) {
            if (!ALL.containsKey(name)) {
                throw new IllegalArgumentException(
                        "There is no benchmark '" + name + "'. There are " + String.join(", ", ALL.keySet()) + ".");
            }
        }
        var chosen = new LinkedHashMap<>(ALL);
        if (names.isEmpty()) chosen.remove(MILLION);
        else chosen.keySet().retainAll(names);
        return chosen;
    }
}
