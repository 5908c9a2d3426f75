package dev.vitrine.standalone;

import dev.vitrine.standalone.Services.Uses;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.context.annotation.ImportCandidates;

/**
 * Keeps each service to the auto-configurations of its own jar. On one class path, the render tier would otherwise
 * gain the CMS's database, security and Kafka.
 */
final class AutoConfigurations {
    private static final String BOOT = "org.springframework.boot.";
    private static final String REDIS = BOOT + "data.redis.";
    private static final String KAFKA = BOOT + "kafka.";

    /** Spring Boot's modules that every service has. */
    private static final List<String> COMMON = List.of(
            "actuate",
            "autoconfigure",
            "data.autoconfigure",
            "health",
            "http",
            "jackson",
            "micrometer",
            "netty",
            "restclient",
            "servlet",
            "tomcat",
            "validation",
            "webmvc");

    private AutoConfigurations() {}

    /** The value of {@code spring.autoconfigure.exclude}. A service on SQL is back office, and keeps all that is not named here. */
    static String excluded(Set<Uses> uses, boolean redis) {
        return ImportCandidates.load(AutoConfiguration.class, AutoConfigurations.class.getClassLoader())
                .getCandidates()
                .stream()
                .filter(name -> {
                    if (name.startsWith(REDIS)) return !redis;
                    if (name.startsWith(KAFKA)) return !uses.contains(Uses.KAFKA);
                    return !uses.contains(Uses.SQL)
                            && COMMON.stream().noneMatch(module -> name.startsWith(BOOT + module + "."));
                })
                .collect(Collectors.joining(","));
    }
}
