package dev.vitrine.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PushTest {
    @TempDir
    Path folder;

    @Test
    void aFolderGoesLiveAndABrokenOneChangesNothingThatShoppersSee() throws Exception {
        write("assets/pushed/a & b+1.css", "p {}");
        write("templates/pushed-a.html", "<p th:replace=\"~{pushed-b :: greeting}\"></p>");
        write(
                "templates/pushed-b.html",
                "<a th:fragment=\"greeting\" th:href=\"${page.file}\" th:text=\"${page.text}\"></a>");
        writePage("Hello");
        assertThat(push()).isEqualTo(new Jar.Outcome(0, "Saved 1 asset\nSaved 2 templates\nReleased /pushed\n"));
        await().until(() -> Jar.visit(Jar.demo(), "/pushed").body().contains("Hello"));
        var live = Jar.visit(Jar.demo(), "/pushed").body();
        var asset = live.replaceAll("(?s).*href=\"([^\"]*)\".*", "$1");
        assertThat(Jar.visit(Jar.demo(), asset).body()).isEqualTo("p {}");

        writePage("Goodbye");
        var broken = write("templates/pushed-b.html", "<p th:fragment=\"greeting\">\n<b th:text=\"${page.\"></b></p>");
        var refused = push();

        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.output().lines().toList().getLast()).startsWith(broken + ":2:");
        try (var cms = Jar.cms(Jar.demo())) {
            assertThat(cms.get("/api/pages/versions?url=/pushed")).hasSize(1);
        }
    }

    @Test
    void aWrongTokenIsSaidPlainly() throws Exception {
        writePage("Hello");
        var environment = new HashMap<>(Jar.demo().env());
        environment.put("VITRINE_TOKEN", "not-the-token");

        assertThat(Jar.run(environment, "push", folder.toString()))
                .isEqualTo(new Jar.Outcome(
                        1, environment.get("VITRINE_CMS_URL") + " does not accept the token in VITRINE_TOKEN.\n"));
    }

    private Jar.Outcome push() throws Exception {
        return Jar.run(Jar.demo().env(), "push", folder.toString());
    }

    private void writePage(String text) throws IOException {
        write("pages/pushed.json", """
                {"url": "/pushed", "template": "pushed-a", "data": {"text": "%s", "file": {"$asset": "pushed/a & b+1.css"}}}
                """.formatted(text));
    }

    private Path write(String name, String text) throws IOException {
        var path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }
}
