package dev.vitrine.testkit;

import com.github.dockerjava.api.model.ExposedPort;
import com.github.dockerjava.api.model.PortBinding;
import com.github.dockerjava.api.model.Ports.Binding;
import dev.vitrine.local.Readiness;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.containers.GenericContainer;

/** Stands in for a server that is not installed. One container serves every run, which is what keeps its data. */
final class Containers {
    private Containers() {}

    static boolean available() {
        return DockerClientFactory.instance().isDockerAvailable();
    }

    static GenericContainer<?> of(
            String image, int innerPort, int port, Map<String, String> environment, List<String> arguments) {
        var binding = new PortBinding(Binding.bindIpAndPort("127.0.0.1", port), ExposedPort.tcp(innerPort));
        GenericContainer<?> container = new GenericContainer<>(image);
        container.addExposedPort(innerPort);
        container.withEnv(environment);
        container.setCommand(arguments.toArray(String[]::new));
        container.withCreateContainerCmdModifier(
                command -> Objects.requireNonNull(command.getHostConfig()).withPortBindings(binding));
        return container;
    }

    static Server.Running serve(GenericContainer<?> container, BooleanSupplier ready) {
        var docker = container.getDockerClient();
        if (container.getContainerId() == null) {
            container.start();
        } else {
            docker.startContainerCmd(container.getContainerId()).exec();
        }
        if (!Readiness.within(Duration.ofMinutes(2), ready)) {
            throw new IllegalStateException(container.getDockerImageName() + " is not ready:\n" + container.getLogs());
        }
        return () -> docker.stopContainerCmd(container.getContainerId()).exec();
    }
}
