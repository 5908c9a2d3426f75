package dev.vitrine.templating;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a template may not do, or gets wrong, is named with its place. */
class RefusalsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            ${T(java.lang.System).lineSeparator()} → T(java.lang.System) is not allowed
            ${new java.lang.String('a')} → is not allowed
            ${new int[9]} → is not allowed
            ${@shop.name} → @shop is not allowed
            ${s.getClass()} → getClass() with 0 arguments is not among
            ${s.matches('a')} → matches() with 1 argument is not among
            ${s matches 'a'} → is not allowed
            ${s.split('(a+)+b')} → not a regular expression
            ${list.add(1)} → add() with 1 argument is not among
            ${a = 1} → is not allowed
            ${a++} → is not allowed
            ${9 ^ 9} → is not allowed
            ${#ctx} → #ctx is not allowed
            ${#root} → #root is not allowed
            ${#vars['a']} → #vars is not allowed
            ${['a']} → is not allowed
            ${#request.getHeader('a')} → #request.getHeader() with 1 argument is not among
            ${#temporals.createNow()} → #temporals.createNow() with 0 arguments is not among
            ${#strings.randomAlphanumeric(4)} → is not among
            ${#strings.abbreviate(s)} → with 1 argument is not among
            __${a}__ → preprocessing is not allowed
            ${a. } → cannot read ${a. }
            ${a} + → as an expression
            ~{page :: p} → a fragment can only be inserted
            @{'javascript:go'} → cannot link to a script
            @{/a(${k}=1)} → cannot be computed
            """)
    void anExpressionIsRefusedAtItsAttribute(String expression, String reason) {
        TemplateException refusal = Shelf.of("<div>\n  <p th:if='false' th:text=\"" + expression + "\"></p></div>")
                .refusal();

        assertThat(refusal.reason()).contains(reason);
        assertThat(refusal).hasMessage("Template page, line 2, column 20: " + refusal.reason());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            <p th:insert="~{${name}}"> → choose among fragments with th:switch
            <p th:insert="~{parts :: ${name}}"> → choose among fragments with th:switch
            <p th:replace="|sections/${s.type}|"> → choose among fragments with th:switch
            <p th:replace="${s?.template}"> → choose among fragments with th:switch
            <p th:replace="~{absent :: a}"> → there is no template named 'absent'
            <p th:replace="~{parts :: absent}"> → nothing matches ~{parts :: absent}
            <p th:replace="~{:: absent}"> → nothing matches ~{:: absent}
            <p th:replace="~{parts :: 'a[b=c]'}"> → as a selector
            <p th:replace="~{parts :: card(1)}"> → takes (a, b), but is given 1 without names
            <p th:replace="~{parts :: card(a=1)}"> → takes (a, b), but is given (a)
            <p th:fragment="me" th:insert="~{:: me}"> → inserts itself without end
            <p th:insert="~{}" th:replace="~{}"> → only one of
            <p th:text="a" th:utext="b"> → only one of
            <p th:text="a" data-th-text="b"> → th:text stands twice
            <p th:text> → th:text needs a value
            <p th:each="${items}"> → as a loop
            <p th:with="${a}=1"> → the name of a variable cannot be computed
            <p th:attr="${a}=1"> → the name of an attribute cannot be computed
            <p th:attr="'th:utext'=${a}"> → cannot be set as an attribute
            <p th:case="1"> → th:case needs a th:switch
            <p th:remove="everything"> → th:remove is one of
            <p th:inline="dart"> → Unrecognized inline mode: dart
            <p th:inline="xml"> → th:inline is one of
            <input th:field="*{name}"> → a dialect that is not supported
            <html layout:decorate="~{layout}"> → a dialect that is not supported
            <script th:inline="javascript">[# th:insert="~{parts}"/]</script> → not allowed in an inlined text
            <script th:inline="javascript">[# th:if="a"]</script> → never closed
            <!--[if IE]>[[${a}]]<![endif]--> → not allowed in a conditional comment
            <p a="1" a="2"> → more than once
            <p title="open> → Incomplete structure
            """)
    void markupIsRefusedAtItsLine(String markup, String reason) {
        TemplateException refusal = Shelf.of("\n\n" + markup)
                .and("parts", "<i th:fragment='card(a, b)'></i>")
                .refusal();

        assertThat(refusal.reason()).contains(reason);
        assertThat(refusal.line()).isEqualTo(3);
    }

    @Test
    void aMistakeInAFragmentNamesTheFragmentsFile() {
        TemplateException refusal = Shelf.of("<p th:insert='~{parts :: b}'>")
                .and("parts", "<a></a>\r\n<b>\r\n [[${@x}]]</b>")
                .refusal();

        assertThat(refusal).hasMessageStartingWith("Template parts, line 3, column 4:");
    }

    @Test
    void linesCountTheCommentsThatThymeleafTakesOut() {
        assertThat(Shelf.of("<!--/* one\ntwo */-->\n<!--/* three */--><p th:text='${@x}'>")
                        .refusal())
                .hasMessageContaining("line 3, column 22:");
        assertThat(Shelf.of("<!--/*\n*/--><script th:inline='javascript'>\n/*[- a\n -]*/\n  f([[${@x}]]);</script>")
                        .refusal()
                        .line())
                .isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '→', quoteCharacter = '`', textBlock = """
            th:text="${p.brand.name}" → cannot read 'name' of null; write ?.name if it may be missing
            th:title="${p.title.class}" → a text has no property 'class'
            th:href="${p.tags[1]}" → there is no item 1 in a list of 0
            th:if="${p.title > 1}" → cannot compare a text with a number
            th:each="t : ${p.title.size()}" → cannot call size() on a text
            th:with="a=1 / 0" → division by zero
            th:assert="${p.brand}" → the assertion ${p.brand} does not hold
            th:replace="${name}" → expected a fragment, but found a text
            th:text="${#temporals.year(p.title)}" → expected a date such as 2027-01-31
            """)
    void aFailedRenderNamesTheAttribute(String attribute, String reason) {
        TemplateException failure = Shelf.of("<div th:if='true'>\n<a th:id='${name}' " + attribute + "></a></div>")
                .failure("{p: {title: 'a', tags: []}, name: 'parts'}");

        assertThat(failure).hasMessageStartingWith("Template page, line 2, column 20: " + reason);
    }
}
