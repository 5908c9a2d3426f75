package dev.vitrine.bench.cases;

import dev.vitrine.bench.load.Checks;
import dev.vitrine.bench.report.Row;
import dev.vitrine.bench.report.Timings;
import dev.vitrine.bench.rig.Rig;
import dev.vitrine.testkit.Project;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The console's screens over the whole catalogue and a tenth as many pages, each a released copy of the demo's sale. */
final class Console implements Benchmark {
    private static final int PRODUCTS_FOR_A_PAGE = 10;
    private static final Pattern MENU = Pattern.compile("<nav .*?</nav>", Pattern.DOTALL);
    private static final Pattern LINK = Pattern.compile("href=\"(/console/[a-z]+)\"");

    @Override
    public List<Row> run(Rig rig) {
        rig.productPages();
        rig.backoffice().push(Project.root().resolve("demo"));
        int pages = rig.size().products() / PRODUCTS_FOR_A_PAGE;
        Map<String, Object> draft = rig.backoffice().copyPage("/sale", "/console-bench/", pages);
        var desk = rig.backoffice().signIn();

        SequencedMap<String, Runnable> screens = new LinkedHashMap<>();
        String menu = MENU.matcher(desk.get("/console/pages"))
                .results()
                .findFirst()
                .orElseThrow()
                .group();
        Stream<String> lists =
                LINK.matcher(menu).results().map(link -> link.group(1).substring("/console/".length()));
        Stream.concat(
                        lists,
                        Stream.of(
                                "pages?q=nothing",
                                "pages?state=ahead",
                                "pages?state=gray",
                                "pages?skip=" + (pages - 1),
                                "pages/edit?url=/sale",
                                "pages/history?url=/sale",
                                "pages/publish?url=/sale&channel=release",
                                "pages/products?q=",
                                "pages/products?q=nothing",
                                "templates/edit?name=layout"))
                .forEach(path -> screens.put(path, () -> desk.get("/console/" + path)));
        screens.put("preview", () -> {
            String answer = desk.post("/console/pages/preview?url=/sale", draft);
            Checks.require(answer.startsWith("{\"html\""), "The preview failed: %s", answer);
        });
        return screens.entrySet().stream()
                .flatMap(
                        screen -> Timings.take(rig.size().samples(), _ -> Timings.millis(screen.getValue()))
                                .rows(screen.getKey())
                                .stream())
                .toList();
    }
}
