package dev.vitrine.bench.load;

import com.sun.management.OperatingSystemMXBean;
import dev.vitrine.testkit.Programs;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;

/** The machine and the programs that a run's figures belong to. */
public final class Hardware {
    private Hardware() {}

    public static String describe() {
        var system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        var processors = Tools.run(List.of("env", "LC_ALL=C", "lscpu"));
        return String.format(
                Locale.ROOT,
                "%s (%s), 2 of %s processors, %d GB; Linux %s, Java %s, nginx %s, Redis %s.",
                Tools.find("Model name: +(.*)", processors),
                system.getArch(),
                Tools.find("^CPU\\(s\\): +(\\d+)", processors),
                Math.round(system.getTotalMemorySize() / (double) (1 << 30)),
                system.getVersion(),
                System.getProperty("java.version"),
                version("-v", "nginx"),
                version("--version", "redis-server", "valkey-server"));
    }

    private static String version(String option, String... names) {
        return Tools.find(
                "(\\d+\\.\\d+\\.\\d+)",
                Tools.run(List.of(Programs.require(names).toString(), option)));
    }
}
