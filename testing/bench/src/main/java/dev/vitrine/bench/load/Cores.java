package dev.vitrine.bench.load;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Which processors a process may use. */
public enum Cores {
    SERVER("0"),
    OTHERS("1"),
    BOTH("0,1");

    private static final int TRIES = 10;

    private final String list;

    Cores(String list) {
        this.list = list;
    }

    public String list() {
        return list;
    }

    public List<String> command(List<String> command) {
        return Stream.concat(Stream.of("taskset", "--cpu-list", list), command.stream())
                .toList();
    }

    /** Moves this process and all that it started, but for the given servers and their workers. */
    public void takeAllBut(Set<Long> servers) {
        take(ProcessHandle.current(), servers);
    }

    private void take(ProcessHandle process, Set<Long> servers) {
        if (servers.contains(process.pid())) return;
        for (int tried = 1; process.isAlive(); tried++) {
            try {
                Tools.run(
                        List.of("taskset", "--all-tasks", "--cpu-list", "--pid", list, String.valueOf(process.pid())));
                break;
            } catch (IllegalStateException e) {
                // taskset gives up when a thread ends under it.
                if (tried == TRIES) throw e;
            }
        }
        process.children().toList().forEach(child -> take(child, servers));
    }
}
