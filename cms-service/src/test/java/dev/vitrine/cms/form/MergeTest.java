package dev.vitrine.cms.form;

import static dev.vitrine.cms.form.Samples.PAGE;
import static dev.vitrine.cms.form.Samples.data;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class MergeTest {
    private static final String HERO = "{'type': 'hero', 'title': 'Hello'}";
    private static final String TEXT = "{'type': 'text', 'html': 'Story'}";

    @Test
    void anEditFollowsItsSectionWhenTheOtherMovesIt() {
        var merged =
                Merge.of(PAGE, page(HERO, TEXT), page(HERO.replace("Hello", "Mine"), TEXT), page(TEXT, HERO), Set.of());
        assertThat(merged).isEqualTo(new Merge.Outcome(page(TEXT, HERO.replace("Hello", "Mine")), List.of()));
    }

    @Test
    void twoTextsForOneFieldClashAndEitherCanWin() {
        var mine = page(HERO.replace("Hello", "Mine"));
        var theirs = page(HERO.replace("Hello", "Theirs"));
        assertThat(Merge.of(PAGE, page(HERO), mine, theirs, Set.of()))
                .isEqualTo(new Merge.Outcome(
                        mine, List.of(new Merge.Clash(List.of("Sections", "Hero 1", "Title"), "Mine", "Theirs"))));
        assertThat(Merge.of(PAGE, page(HERO), mine, theirs, Set.of(0)).data()).isEqualTo(theirs);
    }

    @Test
    void aSectionThatOneEditsAndTheOtherRemovesIsAClash() {
        var merged = Merge.of(PAGE, page(HERO, TEXT), page(HERO.replace("Hello", "Mine"), TEXT), page(TEXT), Set.of());
        assertThat(merged.clashes()).containsExactly(new Merge.Clash(List.of("Sections", "Hero 1"), "Mine", ""));
        assertThat(merged.data()).isEqualTo(page(HERO.replace("Hello", "Mine"), TEXT));
    }

    @Property(seed = "4", tries = 300)
    void whatEitherTypedIsInTheResultOrInAClash(@ForAll long seed) {
        var random = new Random(seed);
        List<String> base = IntStream.range(0, random.nextInt(6))
                .mapToObj(i -> section("base" + i, "id" + i))
                .toList();
        var before = page(base.toArray(String[]::new));
        var mine = edit(base, "mine", random);
        var theirs = edit(base, "theirs", random);

        var merged = Merge.of(PAGE, before, mine, theirs, Set.of());

        var typed = Pattern.compile("(mine|theirs)\\d")
                .matcher(mine + " " + theirs)
                .results()
                .map(found -> found.group());
        assertThat(typed).allSatisfy(text -> assertThat(merged.toString()).contains(text));
        assertThat((List<?>) merged.data().get("sections")).doesNotHaveDuplicates();
        assertThat(Merge.of(PAGE, before, mine, before, Set.of()).data()).isEqualTo(mine);
        assertThat(Differences.between(PAGE, before, mine).isEmpty()).isEqualTo(before.equals(mine));
    }

    @Test
    void differencesSpeakOfSectionsAndFields() {
        var before = page(HERO, TEXT, "{'type': 'video', 'title': 'Old'}");
        var after = page(TEXT.replace("Story", "<b>Story</b>"), HERO.replace("Hello", "Hi"), section("New", "x"));
        assertThat(Differences.between(PAGE, before, after))
                .extracting(found -> found.kind() + " " + found.place() + " "
                        + found.before().text() + ">" + found.after().text())
                .containsExactly(
                        "RESTYLED [Sections, Story 1, Html] Story>Story",
                        "CHANGED [Sections, Hero 2, Title] Hello>Hi",
                        "ADDED [Sections, Hero 3] >New",
                        "REMOVED [Sections, 3] Old>",
                        "REORDERED [Sections] Hello, Story, Old>Story, Hi, New");
    }

    private static Map<String, Object> edit(List<String> base, String who, Random random) {
        List<String> sections = new ArrayList<>(base);
        for (int step = random.nextInt(5); step > 0; step--) {
            int at = random.nextInt(sections.size() + 1);
            if (at == sections.size() || random.nextInt(4) == 0)
                sections.add(at, section(who + step, who.charAt(0) + "-" + step));
            else if (random.nextBoolean()) sections.set(at, sections.get(at).replaceFirst("base\\d", who + step));
            else if (random.nextBoolean()) sections.remove(at);
            else Collections.swap(sections, 0, at);
        }
        return page(sections.toArray(String[]::new));
    }

    private static String section(String title, String note) {
        return "{'type': 'hero', 'title': '" + title + "', 'note': '" + note + "'}";
    }

    private static Map<String, Object> page(String... sections) {
        return data("{'sections': [" + String.join(",", sections) + "]}");
    }
}
