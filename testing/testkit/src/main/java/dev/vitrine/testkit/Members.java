package dev.vitrine.testkit;

import dev.vitrine.local.DataFolder;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Readiness;
import dev.vitrine.local.Wiring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The processes that make up a cluster, and how each is run. */
final class Members {
    private static final String APPS = "apps";

    private final DataFolder folder;
    private final ClusterOptions options;
    private final Ports ports;
    private final Wiring wiring;
    private final Map<String, Object> extracting = new ConcurrentHashMap<>();

    Members(DataFolder folder, ClusterOptions options) {
        this.folder = folder;
        this.options = options;
        this.ports = options.ports();
        this.wiring = new Wiring(folder, ports);
    }

    List<Member> servers() {
        return List.of(redisServer(), sqlServer(), kafkaServer());
    }

    List<Member> services() {
        var services = new ArrayList<Member>();
        services.add(service(
                "cms", "cms-service", 512, ports.cms(), wiring.backoffice(ports.cms()), sql(), redis(), kafka()));
        services.add(
                service("control", "control-service", 256, ports.control(), wiring.backoffice(ports.control()), sql()));
        services.add(worker("heterogeneous", ports.heterogeneous()));
        services.add(worker("aggregate", ports.aggregate()));
        for (int node = 1; node <= options.renderNodes(); node++) {
            services.add(render(node));
        }
        return services;
    }

    /** Makes the next starts take the jars as they are built now. */
    void forgetJars() {
        Folders.delete(folder.path().resolve(APPS));
    }

    List<Member> workerCopies() {
        return Stream.of("heterogeneous", "aggregate")
                .map(name -> {
                    int port = Ports.free();
                    return service(name + "-copy", name + "-worker", 256, port, wiring.service(port), redis(), kafka());
                })
                .toList();
    }

    private Member redisServer() {
        var data = folder.part("redis");
        int port = ports.redis();
        return server(
                "redis", port, "--dir " + data, () -> LocalRedis.command(data, port), () -> LocalRedis.answers(port));
    }

    private Member sqlServer() {
        var data = folder.part("sql");
        int port = ports.sql();
        return server(
                "sql",
                port,
                "--datadir=" + data.resolve("data"),
                () -> LocalSql.command(data, port, sqlPassword(), Member.log(folder, "sql")),
                () -> LocalSql.answers(port, sqlPassword()));
    }

    private Member server(String name, int port, String mark, Supplier<List<String>> command, BooleanSupplier ready) {
        return new Member(folder, name, List.of(port), mark, command, Map.of(), ready);
    }

    private Member kafkaServer() {
        Supplier<List<String>> command = () -> java(
                "kafka",
                512,
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-cp",
                extracted("testing/testkit", "kafka").toString(),
                KafkaProcess.class.getName(),
                folder.part("kafka").toString(),
                String.valueOf(ports.first()));
        return new Member(
                folder,
                "kafka",
                List.of(ports.kafka(), ports.kafkaController()),
                mark("kafka"),
                command,
                Map.of(),
                () -> KafkaProcess.answers(ports));
    }

    private Member worker(String name, int port) {
        return service(name, name + "-worker", 256, port, wiring.service(port), redis(), kafka());
    }

    @SafeVarargs
    private Member service(String name, String module, int heapMegabytes, int port, Map<String, String>... settings) {
        return new Member(
                folder,
                name,
                List.of(port),
                mark(name),
                () -> app(name, module, heapMegabytes),
                environment(settings),
                () -> Readiness.isServiceReady(port));
    }

    private Member render(int node) {
        var name = "render-" + node;
        Supplier<List<String>> command = () -> {
            var line = app(name, "render-service", 256);
            var cpus = options.renderCpus();
            if (cpus != null) line.addAll(0, List.of("taskset", "--cpu-list", cpus));
            return line;
        };
        return new Member(
                folder,
                name,
                List.of(ports.shop(node), ports.render(node)),
                mark(name),
                command,
                environment(wiring.render(node), redis()),
                () -> Readiness.isServiceReady(ports.render(node)));
    }

    private Map<String, String> redis() {
        return Map.of("spring.data.redis.url", LocalRedis.url(ports.redis()));
    }

    private Map<String, String> kafka() {
        return Map.of("spring.kafka.bootstrap-servers", KafkaProcess.address(ports));
    }

    private Map<String, String> sql() {
        return Map.of(
                "spring.datasource.url", LocalSql.url(ports.sql(), LocalSql.DATABASE),
                "spring.datasource.username", LocalSql.USER,
                "spring.datasource.password", sqlPassword());
    }

    private String sqlPassword() {
        return folder.secret("sql");
    }

    /** Settings go by environment, since anyone on the machine can read a command line. */
    @SafeVarargs
    private Map<String, String> environment(Map<String, String>... settings) {
        var variables = new HashMap<String, String>();
        for (var group : settings) {
            group.forEach(
                    (name, value) -> variables.put(name.replaceAll("[.-]", "_").toUpperCase(Locale.ROOT), value));
        }
        variables.putAll(options.environment());
        return variables;
    }

    private List<String> app(String name, String module, int heapMegabytes) {
        return java(name, heapMegabytes, "-jar", extracted(module, name).toString());
    }

    private List<String> java(String name, int heapMegabytes, String... arguments) {
        var command = new ArrayList<>(List.of(
                Project.java(),
                mark(name),
                "-Xmx" + heapMegabytes + "m",
                "-XX:+ExitOnOutOfMemoryError",
                "--enable-native-access=ALL-UNNAMED",
                "--sun-misc-unsafe-memory-access=allow"));
        if (options.quickStart()) command.addAll(Launches.QUICK_START);
        command.addAll(List.of(arguments));
        return command;
    }

    private String mark(String name) {
        return "-Dcluster.member=" + folder.path().resolve(name);
    }

    /** An extracted jar starts faster, and a later build cannot change it under a running process. */
    private Path extracted(String module, String member) {
        var destination = folder.part(APPS).resolve(module);
        var jar = destination.resolve("app.jar");
        synchronized (extracting.computeIfAbsent(module, _ -> new Object())) {
            if (Files.exists(jar)) return jar;
            var arguments = Stream.of(
                    "-Djarmode=tools",
                    "-jar",
                    Project.appJar(module).toString(),
                    "extract",
                    "--application-filename",
                    "app.jar",
                    "--destination",
                    destination.toString());
            Launches.run(
                    Stream.concat(Stream.concat(Stream.of(Project.java()), Launches.QUICK_START.stream()), arguments)
                            .toList(),
                    Member.log(folder, member));
        }
        return jar;
    }
}
