package dev.vitrine.standalone;

import dev.vitrine.local.DataFolder;
import java.nio.file.Path;
import java.util.Map;
import org.springframework.boot.logging.LogFile;
import org.springframework.boot.logging.LogLevel;
import org.springframework.boot.logging.LoggingInitializationContext;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

/** Logging belongs to the whole JVM. Set up before any service starts, it is left alone by them but for its levels. */
final class Log {
    private Log() {}

    /** Sends all logging to a rolling file in the folder, and gives that file. */
    static Path open(DataFolder folder) {
        var file = folder.path().resolve("vitrine.log");
        var environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .addLast(new MapPropertySource(
                        "log",
                        Map.of(
                                "logging.file.name", file.toString(),
                                "logging.console.enabled", "false",
                                "logging.logback.rollingpolicy.total-size-cap", "200MB")));
        var logging = LoggingSystem.get(Log.class.getClassLoader());
        logging.beforeInitialize();
        logging.getSystemProperties(environment).apply();
        logging.initialize(new LoggingInitializationContext(environment), null, LogFile.get(environment));
        for (var broker : new String[] {"kafka", "org.apache.kafka", "state.change.logger"}) {
            logging.setLogLevel(broker, LogLevel.ERROR);
        }
        return file;
    }
}
