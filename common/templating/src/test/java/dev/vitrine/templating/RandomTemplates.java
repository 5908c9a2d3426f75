package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;

/** A page and the files of fragments that it uses, with every feature nested in every other. */
final class RandomTemplates {
    private static final List<String> CONTROLS = List.of(
            "each=it : ${«L}",
            "each=it, st : ${«A}",
            "each=it, st : ${items}",
            "each=it : ${#numbers.sequence(1, i)}",
            "each=it,st : ${p}",
            "if=«E",
            "if=${«B}",
            "unless=«E",
            "with=v=«E",
            "with=v=${«A}, w=${v}, s=${t}",
            "with=w=(${b} ? _ : 'set')",
            "object=${p}",
            "assert=${i} >= 0");
    private static final List<String> EDITS = List.of(
            "href=«U",
            "src=«U",
            "action=«U",
            "value=«E",
            "alt=«E",
            "name=«V",
            "title=«E",
            "title=${x} ?: _",
            "class=«E",
            "id=|a${«S}|",
            "lang=${«T}",
            "style=«E",
            "data-x=«E",
            "viewBox=«E",
            "aria-label=«V",
            "checked=«E",
            "classappend=«E",
            "classappend=${«B} ? 'on'",
            "styleappend=«V",
            "attr=title=«E",
            "attr=data-a=${«A},class=«V,hidden=${«A}",
            "attrappend=class=«E",
            "attrprepend=title=«V,data-p=${«T}",
            "attrappend=href=${i}",
            "alt-title=«E",
            "lang-xmllang=«V",
            "xmllang=«V",
            "formaction=«U",
            "onclick=go([[${«A}]], [(${i})]);",
            "onclick='go(' + ${«N} + ')'",
            "onchange=${y}",
            "ref=r");
    private static final List<String> STATIC = List.of(
            "class=\"c d\"",
            "class=''",
            "title='t &amp; u'",
            "href=\"/x?a=1&b\"",
            "id = \"k\"",
            "data-x=\"1\"",
            "checked=\"\"",
            "tabindex=3",
            "required",
            "STYLE=\"a:b\"");
    private static final List<String> TEXTS = List.of(
            "text",
            " ",
            "\n  ",
            "\r\n\t",
            "é 😀 &amp; < >",
            "[[«E]]",
            "a [(${«T})] b",
            "[[ unclosed<br>",
            "<!-- note [[${«T}]] [(${i})] -->",
            "<!--/* hidden\n */-->",
            "<!--/*/ <b th:text=\"${s}\">x</b> /*/-->",
            "<![CDATA[ [[${s}]] ]]>",
            "<br>",
            "</nothing>",
            "<ul>\n <li th:each=\"it : ${texts}\" th:text=\"${it}\">left open<li>last</ul>",
            "<?pi x?>",
            "<!--[if IE]> <i th:text=\"${t}\"></i> <![endif]-->");
    private static final List<String> SCRIPTS = List.of(
            "var a = [[${«A}]];",
            "var b = /*[[${«A}]]*/ 'default';\n",
            "f([(${i})]);",
            "/*[+ shown(); +]*/",
            "/*[- hidden(); -]*/",
            "\n",
            "if (a < b) c[0] = 1;",
            "[# th:each=\"it : ${«L}\"]\n  add([[${it}]]);\n  [/]",
            "/*[# th:if=\"${«B}\"]*/ yes(); /*[/]*/",
            "[#th:block th:text=\"${«T}\" /]",
            "[# th:each=\"it : ${texts}\" th:unless=\"${itStat.first}\"] \n [/]",
            "[# th:each=\"it : ${numbers}\"][(${it})],[/]",
            "[# th:with=\"v=${«A}\"][[${v}]][/]");
    private static final List<String> FRAGMENTS = List.of(
            "~{§ :: plain}",
            "~{§ :: card(«E, ${«A})}",
            "~{§ :: card(w=${«A}, v=«V, a=1)}",
            "~{§ :: frame(~{:: .part}, ~{})}",
            "~{§ :: frame(~{§ :: plain}, _)}",
            "~{§ :: frame(${b} ? ~{§ :: card(${s}, ${i})} : ~{}, ~{:: absent})}",
            "${«B} ? ~{§ :: plain} : ~{§ :: #byId}",
            "${«B} ? ~{§ :: plain} : _",
            "§ :: plain",
            "~{§ :: i.part}",
            "~{}",
            "~{§/whole}",
            "~{§/whole(v=«V)}",
            "~{§ :: tree(${i})}");

    private final Dice dice;
    private final RandomExpressions expressions;
    /** The file that the one being written may use. */
    private String next;

    RandomTemplates(Dice dice) {
        this.dice = dice;
        expressions = new RandomExpressions(dice);
    }

    Shelf shelf() {
        var shelf = new Shelf();
        addFragments(shelf, "inner");
        next = "inner";
        addFragments(shelf, "outer");
        next = "outer";
        String doctype = dice.pick("", "", "<!DOCTYPE html>\n<html xmlns:th=\"http://www.thymeleaf.org\" lang=\"en\">");
        return shelf.and("page", doctype + node(3, false) + nodes(2, false) + "<i class=\"part\">[[${v}]]</i>");
    }

    private void addFragments(Shelf shelf, String name) {
        shelf.and(name + "/whole", nodes(1, false) + "<i class=\"part\">whole</i>\n");
        shelf.and(name, """
                <div th:fragment="plain">%s</div>
                <th:block th:fragment="card(v, w)">[[${v}]]%s</th:block>
                <section data-th-fragment="frame (top, bottom)"><p th:replace="${top}">top</p>
                  <p th:insert="${bottom} ?: _" th:classappend="${bottom != null} ? 'given'">bottom</p></section>
                <ul th:fragment="tree(a)"><li th:if="${a > 0 and a < 4}">[[${a}]]<ul th:replace="~{:: tree(${a - 1})}"></ul></li></ul>
                <b id="byId" th:text="${it}"></b><i class="part">one</i> <i class="part">two</i>
                """.formatted(nodes(1, false), nodes(1, false)));
    }

    private String nodes(int depth, boolean inSwitch) {
        return String.join("", dice.upTo(3, () -> node(depth, inSwitch)));
    }

    private String node(int depth, boolean inSwitch) {
        if (depth == 0 || (depth < 3 && dice.oneIn(3))) return expressions.expand(dice.among(TEXTS), 2);
        if (!dice.oneIn(10)) return element(depth, inSwitch);
        String script = String.join(" ", dice.upTo(3, () -> expressions.expand(dice.among(SCRIPTS), 2)));
        return dice.pick(
                        "<script th:inline=\"javascript\">%s</script>",
                        "<script th:inline=\"javascript\">%s</script>",
                        "<style th:inline=\"css\">%s</style>",
                        "<p th:inline=\"text\">%s<b>[[${s}]]</b></p>",
                        "<p th:inline=\"none\">%s</p>",
                        "<script>%s</script>")
                .formatted(script);
    }

    private String element(int depth, boolean inSwitch) {
        String name = dice.pick("div", "div", "section", "span", "a", "H2", "th:block", "img");
        var directives = new ArrayList<String>(dice.upTo(2, () -> dice.among(CONTROLS)));
        boolean isSwitch = name.equals("div") && dice.oneIn(2);
        if (isSwitch) directives.add("switch=" + dice.pick("${i}", "${s}", "«V"));
        if (inSwitch && dice.oneIn(2)) directives.add("case=" + dice.pick("*", "1", "2", "'a'", "${t}", "null"));
        // What is removed is not evaluated here, so it must not be what fails in the stock engine.
        boolean removes = dice.oneIn(10);
        if (removes)
            directives.add("remove="
                    + dice.pick("all", "body", "tag", "all-but-first", "none", "${b} ? tag : body", "${b} ? all"));
        if (!removes && !name.equals("th:block")) directives.addAll(dice.upTo(3, () -> dice.among(EDITS)));
        if (removes && dice.oneIn(2)) directives.add("text=${s}");
        if (!removes && dice.oneIn(3)) directives.add(dice.pick("text=«E", "text=«E", "utext=«E", "text=${x} ?: _"));
        if (!removes && next != null && dice.oneIn(5)) {
            directives.add(dice.pick("insert=", "replace=", "insert=", "replace=", "include=")
                    + dice.among(FRAGMENTS).replace("§", next));
        }
        var attributes = new LinkedHashMap<String, String>();
        for (String attribute : dice.upTo(2, () -> dice.among(STATIC)))
            attributes.put(attribute.split("[ =]", 2)[0], attribute);
        for (String directive : directives) {
            String[] parts = directive.split("=", 2);
            attributes.put(
                    "th:" + parts[0],
                    dice.pick("th:", "th:", "data-th-") + parts[0] + "=\"" + expressions.expand(parts[1], 3) + "\"");
        }
        var shuffled = new ArrayList<>(attributes.values());
        dice.shuffle(shuffled);
        var tag = new StringBuilder(dice.pick("", "\n  ", " ")).append('<').append(name);
        for (String attribute : shuffled)
            tag.append(dice.pick(" ", " ", " ", "\n    ", "  ")).append(attribute);
        tag.append(dice.pick("", "", " "));
        // The first child of all-but-first cannot be a lone tag with th:replace.
        String first = directives.contains("remove=all-but-first")
                ? dice.pick(" <b th:each=\"it : ${texts}\">1</b>.", "<hr th:if=\"${b}\">", "[[${s}]]")
                : "";
        if (name.equals("img")) tag.append(dice.pick(">", " />"));
        else if (dice.oneIn(8)) tag.append(" />");
        else
            tag.append('>')
                    .append(first)
                    .append(nodes(depth - 1, inSwitch || isSwitch))
                    .append("</")
                    .append(name)
                    .append('>');
        // A loop takes its white space from the text before it, never from inside the element before it.
        return tag + dice.pick(".", "\n");
    }
}
