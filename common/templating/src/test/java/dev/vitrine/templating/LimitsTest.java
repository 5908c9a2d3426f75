package dev.vitrine.templating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiling and rendering stop at a limit that they name, on the smallest stack that a JVM gives by default. */
class LimitsTest {
    private static <T> T onASmallStack(Callable<T> work) throws Exception {
        var task = new FutureTask<>(work);
        Thread.ofPlatform().stackSize(1024 * 1024).start(task);
        return task.get();
    }

    /** Binds {@code a} to the expression of the previous {@code a}, again and again. */
    private static String repeatedly(String first, String next, int times, String use) {
        return "<i th:with=\"a=" + first + "\">" + ("<i th:with=\"a=" + next + "\">").repeat(times) + use;
    }

    static Stream<String[]> tooLargeToCompile() {
        String doubling = IntStream.range(0, 40)
                .mapToObj(i -> "<i th:fragment='f%d'><i th:replace='~{::f%d}'/><i th:replace='~{::f%2$d}'/></i>"
                        .formatted(i, i + 1))
                .collect(Collectors.joining("", "", "<i th:fragment='f40'></i>"));
        String chain = IntStream.range(0, 70)
                .mapToObj(i -> "<i th:fragment='f%d' th:insert='~{::f%d}'></i>".formatted(i, i + 1))
                .collect(Collectors.joining());
        String selectors = IntStream.range(0, 999)
                .mapToObj(i -> "<i th:with='a=~{::#x" + i + "}'/>")
                .collect(Collectors.joining());
        String attributes = IntStream.range(0, 100_000).mapToObj(i -> " a" + i).collect(Collectors.joining());
        return Stream.of(
                        List.of("é".repeat(600_000), "larger than the limit of 1048576 bytes"),
                        List.of(doubling, "with its fragments written out"),
                        List.of(repeatedly("'x'", "@{/(a=${a},b=${a})}", 60, ""), "limit of"),
                        List.of("<i th:remove='${r}'>".repeat(40), "with its fragments written out"),
                        List.of(chain, "fragments nest deeper than the limit of 64"),
                        List.of("<i th:fragment='f(a)' th:insert='~{::f(~{::f(${a})})}'></i>", "fragments nest deeper"),
                        List.of(selectors + " ".repeat(500_000), "too many selectors"),
                        List.of("<div>".repeat(100_000), "deeper than the limit of 100"),
                        List.of(
                                "<b th:if='a' th:unless='b' th:each='c : d'>".repeat(200),
                                "deeper than the limit of 100"),
                        List.of(
                                "<script th:inline='javascript'>[#" + attributes + "/]</script>",
                                "limit of 8192 characters"),
                        List.of("<p" + attributes + ">", "more than the limit of 256 attributes"),
                        List.of(attributes.replace(" ", "/><").substring(2, 200_000) + "/>", "different names"),
                        List.of(
                                "[[" + "(".repeat(2000) + "1" + ")".repeat(2000) + "]]",
                                "more than the limit of 128 operators"),
                        List.of(
                                "[[" + "(".repeat(33) + "1" + ")".repeat(33) + "]]",
                                "(…) nests deeper than the limit of 32"),
                        List.of("[[${" + "not ".repeat(1000) + "a}]]", "more than the limit of 128 operators"),
                        List.of("[['" + "a".repeat(5000) + "']]", "longer than the limit of 4096"),
                        List.of("[[" + "#{a(".repeat(9) + "1" + ")}".repeat(9) + "]]", "deeper than the limit of 8"))
                .map(row -> new String[] {row.getLast(), row.getFirst()});
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("tooLargeToCompile")
    void compilingIsBounded(String reason, String page) throws Exception {
        assertThat(onASmallStack(Shelf.of(page)::refusal).reason()).contains(reason);
    }

    @Test
    void theDeepestThatIsAllowedFitsTheStack() throws Exception {
        String expressions = "[[" + "1+".repeat(125) + "1]] [[" + "(".repeat(32) + "1" + ")".repeat(32) + "]] [[${"
                + "1+".repeat(125) + "1}]] [[${" + "(".repeat(32) + "1" + ")".repeat(32) + "}]] [[|"
                + "${a}".repeat(63) + "|]]";

        assertThat(onASmallStack(() ->
                        Shelf.of("<b th:with='c=1'>".repeat(99) + expressions).render("{a: ''}")))
                .endsWith("<b>126 1 126 1 ");
    }

    static Stream<String> tooMuchToRender() {
        String loop = "<th:block th:each='n : ${#numbers.sequence(1, 2000)}'>";
        String shared = repeatedly("${ {s} }", "${ {a, a} }", 50, "");
        return Stream.of(
                loop.repeat(3),
                "[[${#numbers.sequence(1, 2147483647).size()}]]",
                "[[${#strings.repeat(s, 2000000000)}]]",
                "[[${s.repeat(2000000000)}]]",
                "[[${s.repeat(9999).replace('', s.repeat(9999))}]]",
                "[[${s.repeat(99999).contains(s.repeat(9999) + '!')}]]",
                "[[${#strings.listJoin(#numbers.sequence(1, 9999), s.repeat(9999))}]]",
                "[[${#numbers.formatDecimal(1, 2000000000, 2)}]]",
                "[[${#numbers.formatInteger(huge, 1)}]]",
                "[[${huge + 1}]]",
                "[[${'1e999999999'} + 1]]",
                "[[${#numbers.sequence(1, 9999).![#numbers.sequence(1, 9999)].size()}]]",
                "[[@{${'/' + '{a}'.repeat(9999)}(a=${s.repeat(9999)})}]]",
                repeatedly("${s}", "${a + a}", 50, ""),
                repeatedly("${s}", "|${a}${a}|", 50, ""),
                repeatedly("${s.length() + 0.5}", "${a} * ${a}", 50, ""),
                shared + "[[${a}]]",
                shared + "[[${a == a.reversed()}]]",
                shared + "[[@{/(a=${a})}]]",
                shared + "<script th:inline='javascript'>[[${a}]]</script>",
                repeatedly("${s}", "${ {a} }", 70, "[[${a}]]"),
                loop + "x".repeat(5000),
                "<i th:fragment='f'><b th:if='${s}'><i th:replace='~{::f}'/></b></i>",
                "<i th:fragment='f'>" + "<b th:if='${s}'>".repeat(15) + "<i th:replace='~{::f}'/>");
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("tooMuchToRender")
    void renderingIsBounded(String page) throws Exception {
        assertThat(onASmallStack(() -> Shelf.of(page).failure("{s: 'abc', huge: 1e999999999}"))
                        .reason())
                .matches(".*(limit of|more than) \\d+.*");
    }

    @Test
    void aRenderThatRunsOutOfStepsCanStartAgainWithMore() {
        Plan plan = Shelf.of("\n<i th:each='n : ${#numbers.sequence(1, 9000)}' th:text='${n}'></i>")
                .compile();
        var out = new Output();

        OutOfSteps failure = catchThrowableOfType(OutOfSteps.class, () -> plan.render(Scope.of(Map.of()), out, 20_000));
        assertThat(failure.line()).isEqualTo(2);
        assertThat(failure.reason()).contains("20000 steps");
        assertThat(out.length()).isZero();

        plan.render(Scope.of(Map.of()), out);
        assertThat(out.toString()).startsWith("\n<i>1</i>").endsWith("<i>9000</i>");
    }

    @Test
    void aShopsPageFitsTheEventLoopsSteps() {
        var out = new Output();

        ShopTemplatesTest.shelf("product").compile().render(ShopTemplatesTest.scope(), out, 5000);

        assertThat(out.toString()).endsWith("</html>\n");
    }

    @Test
    void aPageMayBeExactlyAsLargeAsTheLimit() {
        Plan plan = Plan.compile("page", Shelf.of("[[${s}]]."), new TemplateLimits(100, 4, 10, 100));
        var out = new Output();

        plan.render(Scope.of(Map.of("s", "é<abc")), out);
        assertThat(out).hasToString("é&lt;abc.");
        assertThatThrownBy(() -> plan.render(Scope.of(Map.of("s", "é<abcd")), out))
                .hasMessageEndingWith("the page is larger than the limit of 10 bytes");
    }
}
