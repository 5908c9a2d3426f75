package dev.vitrine.cli.push;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.vitrine.cli.CommandFailure;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShopFolderTest {
    @TempDir
    Path folder;

    @Test
    void fragmentsComeBeforeTheTemplatesThatUseThem() throws IOException {
        write("templates/a-page.html", "<html th:replace=\"~{ frame :: page(~{::main}) }\">");
        write("templates/frame.html", "<p data-th-insert='parts/menu :: links'></p><p th:replace=\"~{frame :: x}\">");
        write("templates/parts/menu.html", "<p th:replace=\"~{'z-price.html' :: of}\"></p><p th:insert=\"~{absent}\">");
        write("templates/z-price.html", "<p th:fragment=\"of\">a-page</p>");

        assertThat(ShopFolder.read(folder).templates())
                .extracting(ShopFile::name)
                .containsExactly("z-price", "parts/menu", "frame", "a-page");
    }

    @Test
    void recordsGetTheirAssetsUrlsAndKeepTheirLinesAndDigits() throws IOException {
        write("assets/mug.svg", "<svg/>");
        write(
                "catalog/product.jsonl",
                "\uFEFF{\"id\": \"007\"}\r\n\r\n{\"id\":9007199254740993,\"price\":19.90,\"images\":[{\"url\":{\"$asset\":\"mug.svg\"}}]}");
        var sent = new StringWriter();

        ShopFolder.read(folder).catalog().getFirst().copyTo(sent, Map.of("mug.svg", "/_/assets/1/mug.svg"));

        assertThat(sent).hasToString("""
                {"id": "007"}

                {"id":9007199254740993,"price":19.90,"images":[{"url":"/_/assets/1/mug.svg"}]}
                """);
    }

    @Test
    void productsComeAfterWhatTheyReferTo() throws IOException {
        write("catalog/product.jsonl", "{\"id\": \"1\"}");
        write("catalog/shop.jsonl", "{\"id\": \"1\"}");

        assertThat(ShopFolder.read(folder).catalog())
                .extracting(CatalogFile::kind)
                .containsExactly("shop", "product");
    }

    @Test
    void hiddenFilesAndNotesStayHome() throws IOException {
        write("assets/shop.css", "");
        write("assets/.DS_Store", "");
        write("assets/.git/config", "");
        write("templates/README.md", "");

        var shop = ShopFolder.read(folder);

        assertThat(shop.assets()).extracting(ShopFile::name).containsExactly("shop.css");
        assertThat(shop.templates()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pages/a.json          | {~"url": "/",~"template" "t"}                 | :3:12: Unexpected character
            pages/a.json          | {"url": "/", "url": "/b"}                     | :1:19: Duplicate
            pages/a.json          | {"template": "t"}                             | : A page is {"url"
            pages/a.json          | []                                            | : A page is {"url"
            pages/a.json          | {"url": "sale", "template": "t"}              | ': '
            pages/a.yaml          | url: /                                        | : Files in this folder must end in .json.
            catalog/product.jsonl | {"id": "1"}~~{"id": }                         | :3:8: Unexpected character
            catalog/product.jsonl | {"id": "1"} {"id": "2"}                       | :1:13: Trailing token
            catalog/product.jsonl | {"id": "1"}~{"title": "Mug"}                  | :2: Each line must be a JSON object with an id.
            catalog/product.jsonl | {"id": "1", "images": [{"$asset": "no.svg"}]} | :1: There is no file "no.svg" in assets/.
            """)
    void aFaultIsNamedByFileAndLine(String file, String lines, String message) throws IOException {
        var path = write(file, lines.replace('~', '\n'));

        assertThatThrownBy(() -> ShopFolder.read(folder))
                .isInstanceOf(CommandFailure.class)
                .hasMessageStartingWith(path + message);
    }

    @Test
    void twoPagesCannotHaveOneUrlHoweverItIsSpelled() throws IOException {
        var first = write("pages/a.json", "{\"url\": \"/sale\", \"template\": \"t\"}");
        var second = write("pages/b.json", "{\"url\": \"/sale/\", \"template\": \"t\"}");

        assertThatThrownBy(() -> ShopFolder.read(folder))
                .hasMessage(second + ": Its URL is also that of " + first + ".");
    }

    @Test
    void textThatIsNotUtf8IsRefused() throws IOException {
        var path = Files.writeString(write("templates/home.html", ""), "<p>Café</p>", ISO_8859_1);

        assertThatThrownBy(() -> ShopFolder.read(folder)).hasMessageStartingWith(path + ": This file is not UTF-8");
    }

    @Test
    void aLinkCannotPublishAFileFromOutside() throws IOException {
        var link = write("assets/shop.css", "").resolveSibling("logo.svg");
        Files.createSymbolicLink(link, write("private.txt", "secret"));

        assertThatThrownBy(() -> ShopFolder.read(folder)).hasMessageStartingWith(link + ": Links are not followed");
    }

    @Test
    void aFolderThatIsNoShopIsRefused() {
        assertThatThrownBy(() -> ShopFolder.read(folder)).hasMessageContaining("has no files in templates/");
        assertThatThrownBy(() -> ShopFolder.read(folder.resolve("absent"))).hasMessageEndingWith("is not a folder.");
    }

    private Path write(String name, String text) throws IOException {
        var path = folder.resolve(name);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }
}
