package dev.vitrine.templating;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link SameAsThymeleafTest} shows that "no" is safe. This shows that the answer is "no" where it matters. */
class MayReadTest {
    private static Plan compile(String page) {
        return Shelf.of(page)
                .and(
                        "parts",
                        "<i th:fragment='title(p)'>[[${p.title}]]</i><i th:fragment='intro(p)'>[(${p.intro})]</i>")
                .compile();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[${product.title}]]",
                "[[${product?.title}]]",
                "[[${product['title']}]]",
                "<i th:if='${product}'>[[${product.title}]]",
                "<i th:if='${product != null}'>[[${product.title}]] [[${other.intro}]]",
                "<i th:object='${product}'>[[*{title}]]",
                "<i th:with='p=${product ?: other}'>[[${p.title}]]",
                "<i th:replace='~{parts :: title(${product})}'/>",
                "[[${product.title}]]<i th:each='product : ${list}'>[[${product.intro}]]"
            })
    void aFieldThatIsNotNamedIsNotRead(String page) {
        Plan plan = compile(page);

        assertThat(plan.mayRead("product")).isTrue();
        assertThat(plan.mayRead("product", "title")).isTrue();
        assertThat(plan.mayRead("product", "intro")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[(${product.intro.pc})]",
                "[[${product}]]",
                "<script th:inline='javascript'>[[${product}]]</script>",
                "<i th:each='e : ${product}'>",
                "[[${product[key + '']}]]",
                "[[${product[intro]}]]",
                "[[${product.size()}]]",
                "[[${ {product}[0].intro }]]",
                "<i th:object='${product}'>[[*{intro}]]",
                "<i th:replace='~{parts :: intro(${a} ? ${product} : ${other})}'/>",
                "[[${list.![#root.product.intro]}]]",
                "[[${product} == ${other}]]",
                "<i th:fragment='f(a, b)' th:if='${a.intro}'><i th:replace='~{::f(${b}, ${product})}'/></i>"
            })
    void aFieldThatMayBeReachedIsRead(String page) {
        assertThat(compile(page).mayRead("product", "intro")).isTrue();
    }

    @Test
    void aNameThatTheTemplateBindsItselfIsNotRead() {
        Plan plan = compile("<i th:each='shop : ${shops}'>[[${shop.name}]] brand</i>");

        assertThat(plan.mayRead("shops")).isTrue();
        assertThat(plan.mayRead("shop")).isFalse();
        assertThat(plan.mayRead("shop", "name")).isFalse();
        assertThat(plan.mayRead("brand")).isFalse();
    }
}
