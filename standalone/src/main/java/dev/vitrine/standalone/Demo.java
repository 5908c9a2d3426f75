package dev.vitrine.standalone;

import dev.vitrine.cli.Api;
import dev.vitrine.cli.push.Push;
import dev.vitrine.local.DataFolder;
import dev.vitrine.local.Ports;
import dev.vitrine.local.Readiness;
import dev.vitrine.local.Wiring;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.slf4j.LoggerFactory;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.util.FileSystemUtils;

/** The demo shop, packed in the jar. A marker in the data folder stands from the decision to load it until it is live. */
final class Demo {
    private static final String RESOURCES = "dev/vitrine/demo/";
    private static final String MARKER = "demo.pending";
    private static final Duration TIME_TO_GO_LIVE = Duration.ofMinutes(1);

    private final Wiring wiring;
    private final DataFolder folder;

    Demo(Wiring wiring) {
        this.wiring = wiring;
        this.folder = wiring.folder();
    }

    /** Call it before anything else makes the folder's secrets, which are what tells an old folder from a new one. */
    void decide(boolean wanted) {
        if (!wanted) {
            folder.delete(MARKER);
        } else if (folder.isNew()) {
            folder.write(MARKER, "The demo shop is not loaded yet. The next start loads it.\n");
        }
    }

    boolean isDue() {
        return Files.exists(folder.path().resolve(MARKER));
    }

    void load() {
        var files = folder.part("demo.unpacked");
        try (var cms = new Api(Ports.url(wiring.ports().cms()), wiring.token())) {
            unpack(files);
            new Push(cms, LoggerFactory.getLogger(Demo.class)::info).run(files);
            FileSystemUtils.deleteRecursively(files);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        var home = Ports.url(wiring.ports().shop(1)) + "/";
        if (!Readiness.within(TIME_TO_GO_LIVE, () -> Readiness.answersOk(home))) {
            throw new IllegalStateException("The demo shop is published, but " + home + " does not show it.");
        }
        folder.delete(MARKER);
    }

    private static void unpack(Path into) throws IOException {
        for (var resource :
                new PathMatchingResourcePatternResolver().getResources("classpath:" + RESOURCES + "**/*.*")) {
            var url = resource.getURI().getSchemeSpecificPart();
            var file = into.resolve(url.substring(url.lastIndexOf(RESOURCES) + RESOURCES.length()));
            Files.createDirectories(file.getParent());
            Files.write(file, resource.getContentAsByteArray());
        }
    }
}
