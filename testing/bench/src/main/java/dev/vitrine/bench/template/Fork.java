package dev.vitrine.bench.template;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.ThreadMXBean;
import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.load.Cores;
import dev.vitrine.bench.load.Size;
import dev.vitrine.bench.load.Tools;
import dev.vitrine.bench.load.Usage;
import dev.vitrine.model.Json;
import dev.vitrine.templating.Output;
import dev.vitrine.templating.Scope;
import dev.vitrine.testkit.Project;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Times one engine in a fresh JVM on one processor, so that neither shapes how the other is compiled. It renders every
 * demo product in turn and checks the total length, so no render can be left out. The time is the whole process's,
 * which counts garbage collection too.
 */
public final class Fork {
    public enum Engine {
        PLAN,
        THYMELEAF
    }

    /** Of one render. */
    public record Cost(double micros, double bytes) {}

    private Fork() {}

    public static void requireSamePages() throws IOException {
        var demo = new DemoPages();
        var stock = new StockThymeleaf(demo.templates());
        var out = new Output();
        for (var scope : demo.scopes()) {
            demo.plan().render(scope, out);
            Checks.requireSame(
                    "Thymeleaf's product page",
                    out.toString(),
                    new String(stock.render(DemoPages.TEMPLATE, scope), UTF_8));
        }
    }

    public static Cost measure(Engine engine, Size size) {
        var output = Tools.run(Cores.SERVER.command(List.of(
                Project.java(),
                "-Xms256m",
                "-Xmx256m",
                "-Dcluster.project=" + Project.root(),
                "-Dloader.main=" + Fork.class.getName(),
                "-cp",
                System.getProperty("java.class.path"),
                "org.springframework.boot.loader.launch.PropertiesLauncher",
                engine.name(),
                size.warmUp().toString(),
                size.load().toString())));
        return Json.MAPPER.readValue(Tools.find("^(\\{.*})$", output), Cost.class);
    }

    public static void main(String[] arguments) throws IOException {
        var demo = new DemoPages();
        var scopes = demo.scopes();
        var render = renderer(Engine.valueOf(arguments[0]), demo);
        var _ = time(render, scopes, Duration.parse(arguments[1]));
        System.out.println(Json.MAPPER.writeValueAsString(time(render, scopes, Duration.parse(arguments[2]))));
    }

    /** Gives the page's length in bytes. */
    private static ToIntFunction<Scope> renderer(Engine engine, DemoPages demo) {
        return switch (engine) {
            case PLAN -> {
                var out = new Output();
                yield scope -> {
                    demo.plan().render(scope, out);
                    return out.length();
                };
            }
            case THYMELEAF -> {
                var stock = new StockThymeleaf(demo.templates());
                yield scope -> stock.render(DemoPages.TEMPLATE, scope).length;
            }
        };
    }

    private static Cost time(ToIntFunction<Scope> render, List<Scope> scopes, Duration length) {
        var threads = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);
        long pid = ProcessHandle.current().pid();
        int expected = renderAll(render, scopes);
        double micros = Usage.processorMicros(pid);
        long bytes = threads.getCurrentThreadAllocatedBytes();
        double renders = 0;
        for (long start = System.nanoTime(); System.nanoTime() - start < length.toNanos(); renders += scopes.size()) {
            Checks.require(renderAll(render, scopes) == expected, "The same models gave pages of another length.");
        }
        long allocated = threads.getCurrentThreadAllocatedBytes() - bytes;
        return new Cost((Usage.processorMicros(pid) - micros) / renders, allocated / renders);
    }

    private static int renderAll(ToIntFunction<Scope> render, List<Scope> scopes) {
        int length = 0;
        for (var scope : scopes) length += render.applyAsInt(scope);
        return length;
    }
}
