package dev.vitrine.templating;

import java.util.List;

/** Expressions over {@link RandomData}. Most are of the type that their place needs; a few are of any. */
final class RandomExpressions {
    private static final List<String> TEXT = List.of(
            "s",
            "t",
            "p.name",
            "p?.name",
            "p['name']",
            "p[name]",
            "'lit'",
            "'it''s < é'",
            "''",
            "x?.toString() ?: 'none'",
            "#locale.language",
            "«T + «A",
            "«A + «T",
            "(«B ? «T : «T)",
            "(«T ?: «T)",
            "(«T).toUpperCase()",
            "(«T).toLowerCase()",
            "(«T).trim()",
            "(«T).strip()",
            "(«T).replace('a', «T)",
            "(«T).concat(«T)",
            "(«T).repeat(i)",
            "('xyz' + «T).substring(1, 3)",
            "('xy' + «T).substring(2)",
            "('x' + «T)[0]",
            "#strings.abbreviate(«A, 8)",
            "#strings.toUpperCase(«A)",
            "#strings.toLowerCase(«T)",
            "#strings.capitalize(«T)",
            "#strings.unCapitalize(«T)",
            "#strings.capitalizeWords(«T)",
            "#strings.trim(«T)",
            "#strings.toString(«A)",
            "#strings.defaultString(«A, «A)",
            "#strings.replace(«T, «T, «T)",
            "#strings.repeat(«T, i)",
            "#strings.concat(«A, «A)",
            "#strings.append(«T, «S)",
            "#strings.prepend(«T, «S)",
            "#strings.listJoin(«L, ', ')",
            "#strings.escapeXml(«T)",
            "#strings.escapeJavaScript(«T)",
            "(#strings.substringAfter(«T, ' ') ?: '-')",
            "(#strings.substringBefore(«T, 'a') ?: '-')",
            "#strings.substring('abc' + «T, 1, 2)",
            "#uris.escapePath(«T)",
            "#uris.escapePathSegment(«T)",
            "#uris.escapeQueryParam(«T)",
            "#numbers.formatInteger(«N, 3)",
            "#numbers.formatInteger(«N, 1, 'POINT')",
            "#numbers.formatDecimal(«N, 1, 2)",
            "#numbers.formatDecimal(«N, 0, i, 'COMMA')",
            "#numbers.formatDecimal(«N, 1, 'WHITESPACE', 2, 'POINT')",
            "#numbers.formatDecimal(«N, 1, 'DEFAULT', 1, 'DEFAULT')",
            "#numbers.formatCurrency(«N)",
            "#numbers.formatCurrency(«N, 'JPY')",
            "#numbers.formatPercent(«N, 1, 1)",
            "#messages.msg('hello')");
    private static final List<String> NUMBER = List.of(
            "n",
            "d",
            "i",
            "p.price",
            "2",
            "10",
            "0.5",
            "3L",
            "-(«N)",
            "(«N + «N)",
            "(«N - «N)",
            "(«N * «N)",
            "(«N / 3)",
            "(«N % 4)",
            "(«N / «N)",
            "(«L).size()",
            "texts.size",
            "p.size()",
            "(«T).length()",
            "(«T).indexOf('a')",
            "(«N).intValue()",
            "#lists.size(«L)",
            "#maps.size(p)",
            "#strings.length(«T)",
            "#strings.indexOf(«T, «T)",
            "(#aggregates.sum(numbers) ?: 0)",
            "(#aggregates.avg(items.![price]) ?: 0)",
            "(«L).indexOf(«A)");
    private static final List<String> BOOLEAN = List.of(
            "b",
            "p.on",
            "true",
            "false",
            "(x == null)",
            "(p != null)",
            "!(«B)",
            "not («B)",
            "(«B and «B)",
            "(«B || «B)",
            "(«A == «A)",
            "(«A != «A)",
            "(«N < «N)",
            "(«N ge «N)",
            "(«T > «T)",
            "(p.extra <= null)",
            "(«L).isEmpty()",
            "items.empty",
            "texts.isEmpty",
            "s.trim.blank",
            "(«L).contains(«A)",
            "(«T).isEmpty()",
            "(«T).isBlank()",
            "(«T).contains(«T)",
            "(«T).startsWith(«S)",
            "(«T).endsWith('e')",
            "(«T).equals(«A)",
            "(«T).equalsIgnoreCase(«T)",
            "p.containsKey(«T)",
            "#lists.isEmpty(«A)",
            "#lists.contains(«L, «A)",
            "#lists.containsAll(«L, texts)",
            "#maps.isEmpty(p)",
            "#maps.containsKey(p, 'extra')",
            "#maps.containsValue(p, «S)",
            "#strings.isEmpty(«A)",
            "#strings.contains(«T, «S)",
            "#strings.containsIgnoreCase(«T, 'A')",
            "#strings.startsWith(«T, «T)",
            "#strings.equals(«A, «A)",
            "#bools.isTrue(«A)");
    private static final List<String> LIST = List.of(
            "texts",
            "numbers",
            "items",
            "p.tags",
            "items.![name]",
            "items.?[on]",
            "items.?[price > 1].![tags]",
            "texts.?[length() > 1]",
            "numbers.![intValue() * 2]",
            "p.![key]",
            "#lists.sort(texts)",
            "#strings.listSplit(«T, ', ')",
            "({«A, «A})",
            "texts.reversed()");
    private static final List<String> ANY = List.of(
            "x",
            "y",
            "missing",
            "null",
            "p",
            "p.extra",
            "p.missing",
            "missing?.name",
            "p.get(«T)",
            "p.getOrDefault('extra', «A)",
            "p[(«T) + '']",
            "items.^[on]?.name",
            "items.$[!on]",
            "p.?[value == null]",
            "#objects.nullSafe(«A, «A)",
            "#strings.replace(missing, null, null)",
            "#strings.append(missing, null)",
            "#strings.prepend(missing, null)",
            "#strings.substringAfter(missing, null)",
            "#strings.substringBefore(missing, null)",
            "(«B ? «A : «A)",
            "(x ?: y)",
            "({k: «A, 'b c': «A})",
            "«T",
            "«T",
            "«N",
            "«N",
            "«B",
            "«L");
    private static final List<String> RISKY = List.of(
            "x.name",
            "x['a']",
            "texts[i]",
            "items[0].name",
            "(x ? 1 : 2)",
            "(x < y)",
            "(x + y)",
            "#numbers.formatDecimal(x, 1, 2)",
            "#strings.abbreviate(s, y)");
    private static final List<String> STANDARD = List.of(
            "${«T}",
            "${«T}",
            "${«A}",
            "${«N}",
            "${«B}",
            "«V",
            "«V",
            "«V",
            "'text'",
            "'a \\'b\\' & <c>'",
            "''",
            "'12'",
            "token",
            "12",
            "1.50",
            "true",
            "false",
            "null",
            "${{«S}}",
            "|a ${«A} b|",
            "|${«S}${«S}|",
            "|«V: #{hello}|",
            "(${b} ? («E) : 1) + «V",
            "${«S} + ${«S} + ${«S}",
            "'' + ${«N} + 1",
            "${«N} + 1 + 'x'",
            "${«N} - ${«N}",
            "${«N} * 1.5",
            "${«N} / 3",
            "${«N} % 2",
            "-${«N}",
            "${«A} == ${«A}",
            "(«E) != 'a'",
            "${«S} eq 12",
            "${«N} > ${«N}",
            "${«N} le '2'",
            "${«T} &lt; 'b'",
            "${«N} >= 1",
            "!${«A}",
            "not ${«B}",
            "${«A} and ${«B}",
            "${«B} or ${«A}",
            "${«A} ? («E) : («E)",
            "${«B} ? 'yes'",
            "${«A} ?: («E)",
            "#{hello}",
            "#{cart(${«A}, «V)}",
            "#{count(${i})}",
            "#{absent}",
            "#{${'hel' + 'lo'}}",
            "«U");
    private static final List<String> LINK = List.of(
            "@{/sale}",
            "@{~/a#b}",
            "@{/c(page=2,q='a b')}",
            "@{/item/{id}.html(id=${«A})}",
            "@{/s(q=${«A},flag,n=«V)}",
            "@{/a/{/k}/{k2}#f(k=${«T},k2=${«S},z=${«S})}",
            "@{/s?x={a}(a=${«T},b=${«A})}",
            "@{/s?x=1(a=${«A})}",
            "@{/s(a=${«A},A=${«A})}",
            "@{${u}}",
            "@{${u}(id=${«A})}",
            "@{|/p/${«T}|}",
            "@{https://x.example/{p}(p=${«T})}",
            "@{rel(q=${«T})}",
            "${u}",
            "|/p/${«S}|");

    private final Dice dice;

    RandomExpressions(Dice dice) {
        this.dice = dice;
    }

    String any() {
        return expand("«E", 3);
    }

    /** Replaces each « and letter with an expression of that kind. */
    String expand(String pattern, int depth) {
        var text = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            if (pattern.charAt(i) == '«') text.append(one(pattern.charAt(++i), depth));
            else text.append(pattern.charAt(i));
        }
        return text.toString();
    }

    private String one(char kind, int depth) {
        List<String> forms = switch (kind) {
            case 'T' -> TEXT;
            case 'N' -> NUMBER;
            case 'B' -> BOOLEAN;
            case 'L' -> LIST;
            case 'A' -> dice.oneIn(60) ? RISKY : ANY;
            case 'S' -> List.of("s", "t", "n", "i", "b", "«T", "«N");
            case 'V' ->
                List.of(
                        "${v}",
                        "${w}",
                        "${it}",
                        "${a}",
                        "${st?.count}",
                        "${st?.last}",
                        "${itStat?.odd}",
                        "*{name}",
                        "*{price}",
                        "${st}");
            case 'U' -> LINK;
            default -> STANDARD;
        };
        String form = dice.among(forms);
        while (depth <= 0 && form.contains("«")) form = dice.among(forms);
        return expand(form, depth - 1 - dice.below(2));
    }
}
