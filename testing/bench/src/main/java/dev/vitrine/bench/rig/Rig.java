package dev.vitrine.bench.rig;

import dev.vitrine.bench.load.Cores;
import dev.vitrine.bench.load.Race;
import dev.vitrine.bench.load.Server;
import dev.vitrine.bench.load.Size;
import dev.vitrine.bench.load.Traffic;
import dev.vitrine.bench.workload.Catalogue;
import dev.vitrine.bench.workload.ProductPage;
import dev.vitrine.local.Ports;
import dev.vitrine.testkit.Cluster;
import dev.vitrine.testkit.ClusterOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.sync.RedisCommands;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the benchmarks of one run share. Each part is started or loaded once, when the first of them asks for it. */
public final class Rig implements AutoCloseable {
    static final int RENDER_NODES = 3;
    private static final String PRODUCT_PAGES = "/p/{product}.html";

    private final Path folder;
    private final Size size;
    private final SplittableRandom random;
    private final Catalogue catalogue;
    private final ProductPage page;
    private final Set<Long> pinned = new HashSet<>();
    private final Supplier<Cluster> cluster;
    private final Supplier<Backoffice> backoffice;
    private final Supplier<Double> catalogueRate;
    private final Supplier<String> productPages;
    private final Supplier<Nginx> nginx;
    private @Nullable RedisClient redis;
    private boolean broken;

    public Rig(Path folder, Ports ports, Size size, long seed) {
        this.folder = folder;
        this.size = size;
        random = new SplittableRandom(seed);
        catalogue = new Catalogue(seed, size.products());
        page = new ProductPage(seed);
        cluster = once("The cluster is up", () -> startCluster(ports));
        backoffice = once("The template is saved", () -> new Backoffice(cluster(), redis(), page));
        catalogueRate = once("The catalogue is loaded", () -> backoffice().load(catalogue, folder));
        productPages = once("The product page is live", () -> {
            release(PRODUCT_PAGES, ProductPage.NOTICE);
            return PRODUCT_PAGES;
        });
        nginx = once("nginx is up", this::startNginx);
    }

    public Path folder() {
        return folder;
    }

    public Size size() {
        return size;
    }

    public SplittableRandom random() {
        return random;
    }

    public Catalogue catalogue() {
        return catalogue;
    }

    public Cluster cluster() {
        return cluster.get();
    }

    public Backoffice backoffice() {
        return backoffice.get();
    }

    /** At how many products a second the catalogue was loaded. */
    public double catalogueRate() {
        return catalogueRate.get();
    }

    /** The URL of the live product page that the peers serve too. */
    public String productPages() {
        return productPages.get();
    }

    /** Releases the product page at a URL, and gives its version once every node serves it. */
    public String release(String url, String notice) {
        catalogueRate();
        backoffice().draft(url, notice);
        var version = backoffice().publish(url, "release");
        for (var node : renderNodes())
            node.await(Traffic.over(url, 1).path(0), served -> served.version().equals(version));
        return version;
    }

    /** The node that takes the load. */
    public Server render() {
        return renderNode(1);
    }

    public List<Server> renderNodes() {
        return IntStream.rangeClosed(1, RENDER_NODES).mapToObj(this::renderNode).toList();
    }

    public Nginx nginx() {
        return nginx.get();
    }

    public Race race() {
        return new Race(folder, size, random, pinned);
    }

    /** Whether a shared part failed to come up, which later benchmarks would only wait for again. */
    public boolean isBroken() {
        return broken;
    }

    /** Processes are not ended here: they end with the run, however it ends. */
    @Override
    public void close() {
        if (redis != null) {
            var _ = redis.shutdownAsync();
        }
    }

    private Server renderNode(int node) {
        return new Server("Vitrine", cluster().ports().shop(node), cluster().pid("render-" + node));
    }

    private Cluster startCluster(Ports ports) {
        var started = Cluster.up(
                folder,
                new ClusterOptions(
                        ports,
                        RENDER_NODES,
                        Cores.SERVER.list(),
                        false,
                        Map.of("VITRINE_RENDER_PAGECACHE", size.pageCache())));
        pinned.add(started.pid("render-1"));
        Cores.BOTH.takeAllBut(pinned);
        return started;
    }

    private Nginx startNginx() {
        // After the catalogue, so that the peer's records are not in Redis while its import is timed.
        productPages();
        var started = Nginx.start(folder, cluster().ports().redis(), redis(), catalogue, page);
        pinned.add(started.lua().pid());
        return started;
    }

    private RedisCommands<String, String> redis() {
        if (redis == null)
            redis = RedisClient.create("redis://127.0.0.1:" + cluster().ports().redis());
        return redis.connect().sync();
    }

    private <T> Supplier<T> once(String progress, Supplier<T> part) {
        var made = new ArrayList<T>(1);
        return () -> {
            if (made.isEmpty()) {
                try {
                    made.add(part.get());
                } catch (RuntimeException e) {
                    broken = true;
                    throw e;
                }
                System.err.println("  " + progress);
            }
            return made.getFirst();
        };
    }
}
