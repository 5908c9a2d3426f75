package dev.vitrine.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PortsTest {
    @Test
    void theLargestClusterHasAPortForEverythingWithinItsBlock() {
        var ports = new Ports(8080);
        var used = new ArrayList<>(List.of(
                ports.cms(),
                ports.control(),
                ports.heterogeneous(),
                ports.aggregate(),
                ports.redis(),
                ports.sql(),
                ports.kafka(),
                ports.kafkaController()));
        for (int node = 1; node <= Ports.MAX_RENDER_NODES; node++) {
            used.addAll(List.of(ports.shop(node), ports.render(node)));
        }

        assertThat(used).doesNotHaveDuplicates().allMatch(port -> port >= 8080 && port <= 8119);
        assertThat(List.of(ports.shop(1), ports.cms(), ports.control())).containsExactly(8080, 8081, 8082);
    }

    @Test
    void aPortInUseIsNamedWithWhatNeedsIt() throws IOException {
        try (var taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> Ports.requireFree(taken.getLocalPort(), "the shop"))
                    .hasMessageContainingAll("port " + taken.getLocalPort(), "the shop", "--port");
        }
    }

    @Test
    void aBlockMustFitBelowTheLastPort() {
        assertThatThrownBy(() -> new Ports(65_500)).hasMessageContaining("from 1 to 65496");
    }
}
