package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class OutputTest {
    private static final String HALF = "é".repeat(300);

    private static List<String> markedRuns(Plan plan, Output out) {
        return IntStream.range(0, out.markCount())
                .mapToObj(i -> {
                    byte[] run = plan.longConstants().get(out.markConstant(i));
                    assertThat(Arrays.copyOfRange(out.array(), out.markOffset(i), out.markOffset(i) + run.length))
                            .isEqualTo(run);
                    return new String(run, UTF_8);
                })
                .toList();
    }

    @Test
    void constantTextJoinsAcrossElementsFragmentsAndConstantExpressions() {
        Plan plan = Shelf.of("[[${a}]]<p th:replace=\"~{layout :: page('T', ~{:: i})}\"><i th:with='b=${a}'>" + HALF
                        + "</i></p>[[${a}]]")
                .and(
                        "layout",
                        "<b th:fragment='page(title, body)' th:title='${title}'>" + HALF
                                + "<a th:href='@{/assets/a.css}' th:insert='${body} ?: ~{}'></a></b>")
                .asset("a.css", "/a/1.css")
                .compile();
        var out = new Output();

        plan.render(Scope.of(Map.of("a", "水")), out);

        assertThat(markedRuns(plan, out))
                .containsExactly("<b title='T'>" + HALF + "<a href='/a/1.css'><i>" + HALF + "</i></a></b>");
        assertThat(out.markOffset(0)).isEqualTo(3);
    }

    @Test
    void aRunIsLongFrom1024BytesAndIsMarkedEachTimeItIsWritten() {
        String run = "x".repeat(1024);
        Plan plan = Shelf.of("y".repeat(1023) + "<th:block th:each='n : ${ns}'>" + run + "</th:block>")
                .compile();
        var out = new Output();

        plan.render(Scope.of(Map.of("ns", Collections.nCopies(20, 1))), out);
        assertThat(plan.longConstants()).hasSize(1);
        assertThat(markedRuns(plan, out)).isEqualTo(Collections.nCopies(20, run));

        plan.render(Scope.of(Map.of()), out);
        assertThat(out.markCount()).isZero();
        assertThat(out.length()).isEqualTo(1023);
    }

    @Test
    void aHugePagesArrayIsNotKept() {
        Plan plan = Shelf.of("[[${s}]]").compile();
        var out = new Output();

        plan.render(Scope.of(Map.of("s", "x".repeat(4_000_000))), out);
        assertThat(out.length()).isEqualTo(4_000_000);
        plan.render(Scope.of(Map.of("s", "x")), out);

        assertThat(out.array().length).isLessThan(100_000);
    }

    @Test
    void aSurrogatePairStaysWholeWhereverALongTextIsCut() {
        for (String start : List.of("", "a")) {
            String text = start + "😀".repeat(1000);

            assertThat(Shelf.of("[[${s}]]").output(Scope.of(Map.of("s", text)))).hasToString(text);
        }
    }
}
