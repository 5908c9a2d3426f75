package dev.vitrine.testkit;

import dev.vitrine.local.DataFolder;
import dev.vitrine.local.Ports;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * How a cluster is laid out. It is kept in the cluster's folder, so that a process starts again as it first did.
 *
 * @param renderCpus the processors for render nodes, as {@code taskset} lists them
 * @param quickStart trades peak speed for a quick start
 * @param environment for every service; it wins over the cluster's own settings
 */
public record ClusterOptions(
        Ports ports,
        int renderNodes,
        @Nullable String renderCpus,
        boolean quickStart,
        Map<String, String> environment) {
    static final String FILE = "cluster.properties";
    private static final String VARIABLE = "env.";

    public ClusterOptions {
        if (renderNodes < 1 || renderNodes > Ports.MAX_RENDER_NODES) {
            throw new IllegalArgumentException(
                    "A cluster has 1 to " + Ports.MAX_RENDER_NODES + " render nodes, not " + renderNodes + ".");
        }
        environment = Map.copyOf(environment);
    }

    /** One render node on free ports, started quickly. */
    public static ClusterOptions forTests() {
        return new ClusterOptions(Ports.freeBlock(), 1, null, true, Map.of());
    }

    public ClusterOptions withRenderNodes(int count) {
        return new ClusterOptions(ports, count, renderCpus, quickStart, environment);
    }

    public ClusterOptions withVariable(String name, String value) {
        return withVariables(Map.of(name, value));
    }

    ClusterOptions withVariables(Map<String, String> more) {
        var variables = new HashMap<>(environment);
        variables.putAll(more);
        return new ClusterOptions(ports, renderNodes, renderCpus, quickStart, variables);
    }

    void save(DataFolder folder) {
        var saved = new Properties();
        saved.setProperty("port", String.valueOf(ports.first()));
        saved.setProperty("renderNodes", String.valueOf(renderNodes));
        if (renderCpus != null) saved.setProperty("renderCpus", renderCpus);
        saved.setProperty("quickStart", String.valueOf(quickStart));
        environment.forEach((name, value) -> saved.setProperty(VARIABLE + name, value));
        var text = new StringWriter();
        try {
            saved.store(text, "The options of the last bin/cluster up");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        folder.write(FILE, text.toString());
    }

    static ClusterOptions load(Path folder) {
        var saved = new Properties();
        try (var reader = Files.newBufferedReader(folder.resolve(FILE))) {
            saved.load(reader);
        } catch (IOException e) {
            throw new IllegalStateException("There is no cluster in " + folder + ". Name its folder with --dir.", e);
        }
        var environment = new HashMap<String, String>();
        for (var name : saved.stringPropertyNames()) {
            if (name.startsWith(VARIABLE)) environment.put(name.substring(VARIABLE.length()), saved.getProperty(name));
        }
        return new ClusterOptions(
                new Ports(Integer.parseInt(saved.getProperty("port"))),
                Integer.parseInt(saved.getProperty("renderNodes")),
                saved.getProperty("renderCpus"),
                Boolean.parseBoolean(saved.getProperty("quickStart")),
                environment);
    }
}
