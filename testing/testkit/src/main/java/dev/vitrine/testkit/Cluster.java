package dev.vitrine.testkit;

import dev.vitrine.local.DataFolder;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Wiring;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Redis, SQL, Kafka and every service, each as a process of its own, with all their files in one folder. The names
 * are {@code redis}, {@code sql}, {@code kafka}, {@code cms}, {@code control}, {@code heterogeneous}, {@code aggregate}, {@code
 * render-1}, {@code render-2} and so on.
 */
public final class Cluster implements AutoCloseable {
    private final DataFolder folder;
    private final ClusterOptions options;
    private final Members members;

    private Cluster(Path folder, ClusterOptions options) {
        this.folder = new DataFolder(folder);
        this.options = options;
        this.members = new Members(this.folder, options);
    }

    /** A cluster in a temporary folder. At exit at the latest it is stopped, and the folder is deleted. */
    public static Cluster up(ClusterOptions options) {
        var cluster = up(Folders.temporary(), options);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            cluster.close();
            Folders.delete(cluster.folder());
        }));
        return cluster;
    }

    /** Starts everything on the folder's earlier data, if any. It returns when all is ready, or leaves nothing running. */
    public static Cluster up(Path folder, ClusterOptions options) {
        var cluster = new Cluster(folder, options);
        try (var _ = cluster.folder.lock()) {
            cluster.startAll();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return cluster;
    }

    /** The cluster that was last started in a folder. */
    public static Cluster at(Path folder) {
        return new Cluster(folder, ClusterOptions.load(folder));
    }

    public Path folder() {
        return folder.path();
    }

    public Ports ports() {
        return options.ports();
    }

    /** A value from the folder's {@code env} file, such as {@code VITRINE_CMS_URL}. */
    public String env(String name) {
        return Objects.requireNonNull(folder.readEnv().get(name), () -> "A cluster's env file has no " + name + ".");
    }

    public List<String> shopUrls() {
        return IntStream.rangeClosed(1, options.renderNodes())
                .mapToObj(node -> Ports.url(ports().shop(node)))
                .toList();
    }

    public Path log(String name) {
        return Member.log(folder, member(name).name());
    }

    public long pid(String name) {
        return member(name)
                .process()
                .orElseThrow(() -> new IllegalStateException(name + " is not running."))
                .pid();
    }

    /** Lets a process finish its work and end. */
    public void stop(String name) {
        member(name).stop();
    }

    /** Ends a process at once, as a crash would. */
    public void kill(String name) {
        member(name).kill();
    }

    /** Starts a process again with its data, unless it runs, and returns when it is ready. */
    public void start(String name) {
        var member = member(name);
        if (member.process().isPresent()) return;
        member.requireFreePorts();
        start(List.of(member));
    }

    /** Stops everything and keeps the data. */
    public void down() {
        folder.deleteEnv();
        together(members.services(), Member::stop, () -> {});
        together(members.servers(), Member::stop, () -> {});
    }

    /** Kills everything, which is quicker than {@link #down}, and keeps the data. */
    @Override
    public void close() {
        folder.deleteEnv();
        together(all(), Member::kill, () -> {});
    }

    /** Processes that run beside the cluster's own, until they are closed. */
    public interface Copies extends AutoCloseable {
        @Override
        void close();
    }

    /** Starts one more copy of each worker, on a free port and with these variables. */
    public Copies startWorkerCopies(Map<String, String> variables) {
        List<Member> copies = new Members(folder, options.withVariables(variables)).workerCopies();
        start(copies);
        return () -> together(copies, Member::stop, () -> {});
    }

    private void startAll() {
        if (Files.exists(folder().resolve(ClusterOptions.FILE))
                && at(folder()).all().stream()
                        .anyMatch(member -> member.process().isPresent())) {
            throw new IllegalStateException(
                    "The cluster in %1$s is running. Stop it first: bin/cluster down --dir %1$s".formatted(folder()));
        }
        folder.deleteEnv();
        all().forEach(Member::requireFreePorts);
        options.save(folder);
        members.forgetJars();

        var onInterrupt = new Thread(this::close);
        Runtime.getRuntime().addShutdownHook(onInterrupt);
        try {
            start(members.servers());
            start(members.services());
            folder.writeEnv(env());
        } catch (RuntimeException e) {
            close();
            throw e;
        } finally {
            Runtime.getRuntime().removeShutdownHook(onInterrupt);
        }
    }

    /** Starts all of these or none. One that fails takes the others with it at once, as they may be waiting for it. */
    private static void start(List<Member> group) {
        var started = new ConcurrentHashMap<Member, Process>();
        Runnable abandon = () -> started.keySet().forEach(Member::kill);
        try {
            together(group, member -> started.put(member, member.launch()), () -> {});
        } catch (RuntimeException e) {
            abandon.run();
            throw e;
        }
        together(group, member -> member.awaitReady(Objects.requireNonNull(started.get(member))), abandon);
    }

    /** Runs an action on each member at the same time, waits for all, and throws the first failure. */
    private static void together(List<Member> group, Consumer<Member> action, Runnable onFailure) {
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var results = new ExecutorCompletionService<Member>(threads);
            for (var member : group) {
                var _ = results.submit(() -> action.accept(member), member);
            }
            for (var _ : group) {
                try {
                    results.take().get();
                } catch (ExecutionException | InterruptedException e) {
                    onFailure.run();
                    throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
                }
            }
        }
    }

    private Map<String, String> env() {
        var env = new Wiring(folder, ports()).env();
        env.put("VITRINE_SHOP_URLS", String.join(",", shopUrls()));
        env.put("VITRINE_REDIS_PORT", String.valueOf(ports().redis()));
        return env;
    }

    private List<Member> all() {
        return Stream.concat(members.servers().stream(), members.services().stream())
                .toList();
    }

    private Member member(String name) {
        return all().stream()
                .filter(member -> member.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("This cluster has no process '" + name + "'. It has "
                        + all().stream().map(Member::name).collect(Collectors.joining(", ")) + "."));
    }
}
