package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.thymeleaf.exceptions.TemplateEngineException;

/** Generated templates and data give the same bytes as the stock engine, or fail in both. */
class SameAsThymeleafTest {
    /** For a longer run: {@code -Dtemplating.tries=100000 -Dtemplating.seed=…}. */
    private static final int TRIES = Integer.getInteger("templating.tries", 1500);

    private static final long SEED = Long.getLong("templating.seed", 1);
    private static final int SCOPES = 3;
    private static final String FAILED = "failed: ";

    private final Stock stock = new Stock();
    private final Output out = new Output();

    @Test
    void expressionsGiveTheSameValues() {
        compare(dice -> {
            String expression = new RandomExpressions(dice).any();
            return Shelf.of("<p th:text=\"%s\"></p><script th:inline=\"javascript\">[# th:text=\"%s\"/]</script>"
                    .formatted(expression, expression.replace("&lt;", "<").replace("\\", "\\\\")));
        });
    }

    @Test
    void pagesGiveTheSameBytes() {
        compare(dice -> new RandomTemplates(dice).shelf());
    }

    private void compare(Function<Dice, Shelf> generator) {
        var differences = new ArrayList<String>();
        int rendered = 0;
        for (long seed = SEED; seed < SEED + TRIES; seed++) {
            var dice = new Dice(seed);
            Shelf shelf = generator.apply(dice);
            stock.with(shelf.templates, RandomData.TEXTS);
            Plan plan;
            try {
                plan = shelf.compile();
            } catch (TemplateException refusal) {
                differences.add("seed %d is refused: %s%n%s".formatted(seed, refusal.getMessage(), used(shelf)));
                continue;
            }
            for (int i = 0; i < SCOPES; i++) {
                Scope scope = new RandomData(dice).scope();
                String expected = expected(scope);
                String actual = actual(plan, withoutWhatIsNotRead(scope, plan));
                if (!expected.startsWith(FAILED)) rendered++;
                if (expected.startsWith(FAILED) ? !actual.startsWith(FAILED) : !actual.equals(expected)) {
                    differences.add("seed %d%n%s%nstock: %s%nplan:  %s%n%s"
                            .formatted(seed, used(shelf), expected, actual, withoutWhatIsNotRead(scope, plan)));
                }
            }
        }
        differences.sort(Comparator.comparingInt(String::length));
        assertThat(differences.stream().limit(5))
                .as("the shortest of %d differences", differences.size())
                .isEmpty();
        assertThat(rendered).as("cases that render").isGreaterThan(TRIES * SCOPES * 8 / 10);
    }

    /** The plan gets only what it says that it may read, which puts those answers to the same test. */
    private static Scope withoutWhatIsNotRead(Scope scope, Plan plan) {
        var variables = new HashMap<String, Object>();
        scope.variables().forEach((name, value) -> {
            if (!plan.mayRead(name)) return;
            variables.put(name, value);
            if (value instanceof Map<?, ?> map) {
                var fields = new LinkedHashMap<>(map);
                fields.keySet().removeIf(field -> !plan.mayRead(name, (String) field));
                variables.put(name, fields);
            }
        });
        return new Scope(variables, scope.locale(), scope.zone(), scope.texts());
    }

    private String expected(Scope scope) {
        try {
            return new String(stock.render("page", scope), UTF_8);
        } catch (TemplateEngineException e) {
            Throwable cause = e;
            while (cause.getCause() != null) cause = cause.getCause();
            return FAILED + cause;
        }
    }

    private String actual(Plan plan, Scope scope) {
        try {
            plan.render(scope, out);
        } catch (TemplateException e) {
            return FAILED + e.getMessage();
        }
        String page = out.toString();
        assertThat(Arrays.copyOf(out.array(), out.length()))
                .as("well-formed UTF-8")
                .isEqualTo(page.getBytes(UTF_8));
        return page;
    }

    private static String used(Shelf shelf) {
        return shelf.asked.stream()
                .map(name -> name + ": " + shelf.templates.get(name))
                .collect(Collectors.joining("\n"));
    }
}
