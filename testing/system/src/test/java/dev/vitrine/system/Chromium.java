package dev.vitrine.system;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import dev.vitrine.testkit.Programs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The installed Chromium. It reaches only the servers that a test names, and notes whatever a page does wrong. */
final class Chromium implements AutoCloseable {
    enum Screen {
        DESKTOP(1280, 800),
        SMALL_PHONE(320, 640);

        final int width;
        final int height;

        Screen(int width, int height) {
            this.width = width;
            this.height = height;
        }
    }

    /** A tab, with its console errors, failed answers and requests for other hosts. */
    record Tab(Page page, List<String> faults) implements AutoCloseable {
        @Override
        public void close() {
            page.close();
        }
    }

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final Browser browser = playwright
            .chromium()
            .launch(new BrowserType.LaunchOptions()
                    .setExecutablePath(Programs.require("chromium", "chromium-browser", "google-chrome"))
                    .setArgs(List.of("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")));

    Tab open(String server, Screen screen, String... others) {
        var allowed = Stream.concat(Stream.of(server), Stream.of(others)).toList();
        var page = browser.newPage(
                new Browser.NewPageOptions().setBaseURL(server).setViewportSize(screen.width, screen.height));
        var faults = new ArrayList<String>();
        page.route(url -> allowed.stream().noneMatch(origin -> url.startsWith(origin + "/")), route -> {
            faults.add("asked another host for " + route.request().url());
            route.abort();
        });
        page.onPageError(faults::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) faults.add(message.text() + " at " + message.location());
        });
        page.onResponse(response -> {
            if (response.status() >= 400) faults.add(response.status() + " for " + response.url());
        });
        return new Tab(page, faults);
    }

    @Override
    public void close() {
        playwright.close();
    }
}
