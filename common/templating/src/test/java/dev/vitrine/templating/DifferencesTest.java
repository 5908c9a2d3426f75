package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way in which a render deliberately differs from Thymeleaf's, as the manual lists them. */
class DifferencesTest {
    private static String render(String page, Object u) {
        return Shelf.of(page).output(Scope.of(Map.of("u", u))).toString();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"javascript:go()", " \u0001JaVa\tScr\nipt:go()", "vbscript:go", "data:text/html,<b>", "DATA:,x"})
    void aScriptFromDataIsNeutralisedInEveryKindOfUrlAttribute(String url) {
        for (String attribute : List.of(
                "th:href='${u}'",
                "th:href='@{${u}}'",
                "th:href='|${u}|'",
                "th:attr='HREF=${u}'",
                "th:href='${u} ?: _'",
                "th:src='${u}'",
                "th:action='${u}'",
                "th:formaction='${u}'",
                "th:data='${u}'",
                "th:xlink:href='${u}'",
                "href='' th:attrappend='href=${u}'",
                "href='/x' th:attrprepend='href=${u}'")) {
            assertThat(render("<a " + attribute + ">", url))
                    .as(attribute)
                    .matches("<a [\\w:]+='about:blank#blocked'>|<a HREF=\"about:blank#blocked\">");
        }
    }

    @Test
    void aScriptThatIsPutTogetherIsNeutralisedToo() {
        assertThat(render("<a href='java' th:attrappend='href=${u}'>", "script:go()"))
                .isEqualTo("<a href='about:blank#blocked'>");
        assertThat(render("<a th:href='@{{u}(u=${u})}'>", "javascript:go()"))
                .isEqualTo("<a href='about:blank#blocked'>");
    }

    @Test
    void otherUrlsAndTheAuthorsOwnScriptsPass() {
        for (String url : List.of("/javascript:", "tel:1", "whatsapp://send", "data:image/png;base64,AA", "java")) {
            assertThat(render("<a th:href=\"${u}\">", url)).isEqualTo("<a href=\"" + url + "\">");
        }
        assertThat(render("<a th:href=\"'javascript:void(0)'\">", "")).isEqualTo("<a href=\"javascript:void(0)\">");
    }

    @Test
    void aComputedValueIsAlwaysQuoted() {
        assertThat(render("<a th:title=${u} class=a th:classappend='${u}'>", "x onclick=go()"))
                .isEqualTo("<a title=\"x onclick=go()\" class=\"a x onclick=go()\">");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "th:onclick='${u}'",
                "th:onnew='|${u}|'",
                "th:attr='onclick=${u}'",
                "th:onclick='@{${u}}'",
                "th:srcdoc='${u}'"
            })
    void aTextFromDataCannotBecomeCode(String attribute) {
        assertThat(Shelf.of("<a " + attribute + ">").failure("{u: 'go()'}").reason())
                .startsWith("only numbers and booleans");
    }

    @Test
    void aLinksParameterCannotEndAStringInAHandler() {
        assertThat(render("<a th:onclick=\"|location='@{/a/{p}(p=${u},q=${u})}'|\">", "'\"`\\"))
                .isEqualTo("<a onclick=\"location=&#39;/a/%27%22%60%5C?q=%27%22%60%5C&#39;\">");
    }

    @Test
    void aMissingKeyIsNullAndADecimalKeepsItsZeros() {
        assertThat(Shelf.of("[[${p.none}]]|[[${p.class}]]|[[${p.price}]]").render("{p: {price: 19.90}}"))
                .isEqualTo("||19.90");
    }

    @Test
    void aByteOrderMarkIsDropped() {
        assertThat(Shelf.of("\uFEFFa<i th:replace='~{b}'></i>")
                        .and("b", "\uFEFFb")
                        .render("{}"))
                .isEqualTo("ab");
    }

    @Test
    void aSelectionCanReachVariablesAndItsItem() {
        assertThat(Shelf.of("<a th:href='${xs.?[#this > #root.least].![#this * #vars.least]}'>")
                        .render("{xs: [1, 2, 3], least: 2}"))
                .isEqualTo("<a href='[6]'>");
    }

    @Test
    void aFormKeepsItsMethod() {
        assertThat(render("<form th:method='${u}'></form>", "put")).isEqualTo("<form method='put'></form>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "2027-01-31"                | 2027-01-31 00:00 +09:00
            "2027-01-31T23:30"          | 2027-01-31 23:30 +09:00
            "2027-01-31T23:30:00Z"      | 2027-02-01 08:30 +09:00
            "2027-01-31T23:30:00-01:00" | 2027-02-01 09:30 +09:00
            1801438200000               | 2027-02-01 08:30 +09:00
            null                        | ''
            """)
    void aDateIsATextOrMillisecondsAndIsShownInTheScopesZone(String json, String expected) {
        var scope = new Scope(Shelf.json("{d: " + json + "}"), Locale.US, ZoneId.of("Asia/Tokyo"), Map.of());

        assertThat(Shelf.of("[[${#temporals.format(d, 'yyyy-MM-dd HH:mm xxx')}]]")
                        .output(scope))
                .hasToString(expected);
    }

    @Test
    void aDateFormatsAsThymeleafFormatsTheDateItStandsFor() {
        Shelf shelf = Shelf.of(Stream.of(
                        "format(d)",
                        "format(d, 'MEDIUM')",
                        "format(d, 'EEE d MMM', #locale)",
                        "format(d, 'HH', 'UTC')",
                        "year(d)",
                        "month(d)",
                        "monthName(d)",
                        "monthNameShort(d)",
                        "day(d)",
                        "dayOfWeek(d)",
                        "dayOfWeekName(d)",
                        "dayOfWeekNameShort(d)",
                        "formatISO(d)",
                        "create(2027, 2, 3)",
                        "createDate('2027-02-03')",
                        "createDate('3.2.2027', 'd.M.yyyy')",
                        "hour(#temporals.createDateTime('2027-02-03T04:05:06'))")
                .map(call -> "[[${#temporals." + call + "}]]\n")
                .collect(Collectors.joining()));
        Stock stock = new Stock().with(shelf.templates, Map.of());
        ZoneId zone = ZoneId.systemDefault();
        for (Temporal date :
                List.of(LocalDate.of(2027, 1, 31), LocalDateTime.of(2027, 1, 31, 9, 5), Instant.EPOCH.atZone(zone))) {
            byte[] expected = stock.render("page", new Scope(Map.of("d", date), Locale.FRANCE, zone, Map.of()));

            assertThat(shelf.output(new Scope(Map.of("d", date.toString()), Locale.FRANCE, zone, Map.of())))
                    .hasToString(new String(expected, UTF_8));
        }
    }

    @Test
    void aDateInAMessageIsShownInTheScopesZone() {
        var scope = new Scope(Map.of(), Locale.US, ZoneId.of("Asia/Tokyo"), Map.of("at", "{0,time,HH:mm}"));

        assertThat(Shelf.of("[[#{at(0)}]]").output(scope)).hasToString("09:00");
    }
}
