package dev.vitrine.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.vitrine.local.Ports;
import dev.vitrine.testkit.Cluster;
import dev.vitrine.testkit.ClusterOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How a cluster fails. Every test that uses one shows that it starts. */
class ClusterTest {
    @TempDir
    Path folder;

    private final ClusterOptions options = ClusterOptions.forTests();

    @Test
    void aPortInUseIsNamedBeforeAnythingStarts() throws IOException {
        try (var _ = new ServerSocket(options.ports().cms(), 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> Cluster.up(folder, options))
                    .hasMessageStartingWith("Cannot use port " + options.ports().cms() + " for cms");
        }
        assertThat(folder).isDirectoryNotContaining("glob:**.log");
    }

    @Test
    void aFailedStartShowsTheLogAndLeavesNothingOfItsOwnRunning() throws IOException {
        var broken = options.withVariable("JDK_JAVA_OPTIONS", "-XX:+NoSuchOption");

        assertThatThrownBy(() -> Cluster.up(folder, broken))
                .hasMessageMatching("(?s)\\S+ stopped while starting\\. The end of .*NoSuchOption.*");

        assertThat(folder).isDirectoryNotContaining("glob:**{.pid,/env}");
        int first = options.ports().first();
        await().until(() -> IntStream.range(first, first + 10).allMatch(Ports::isFree));

        // Its pid now belongs to a process that is not the cluster's.
        var stranger = new ProcessBuilder("cat").start();
        try {
            Files.writeString(folder.resolve("redis.pid"), stranger.pid() + "\n");
            Cluster.at(folder).down();
            assertThat(stranger.isAlive()).isTrue();
        } finally {
            stranger.destroy();
        }
    }
}
