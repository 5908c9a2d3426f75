package dev.vitrine.cms.form;

import dev.vitrine.model.page.Asset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What changed between two states of a page's data, in the words of its form. */
public final class Differences {
    public enum Kind {
        ADDED,
        REMOVED,
        CHANGED,
        /** The same words, with other links or formatting. */
        RESTYLED,
        REORDERED
    }

    /** A value as people see it. {@code picture} is an asset's URL. */
    public record Shown(String text, @Nullable String picture) {
        static Shown of(@Nullable Field field, @Nullable Object value) {
            Object url = value instanceof Map<?, ?> image ? image.get("url") : value;
            boolean picture = field != null && (field.widget() == Widget.IMAGE || field.widget() == Widget.ASSET);
            return new Shown(
                    Words.of(field, value),
                    picture && url instanceof String text && Asset.hashIn(text) != null ? text : null);
        }
    }

    /** {@code place} is the titles on the way to the value. */
    public record Difference(Kind kind, List<String> place, Shown before, Shown after) {}

    private static final Field PICTURE = Field.plain(Widget.ASSET, "", Map.of(), null);

    private final List<Difference> found = new ArrayList<>();

    private Differences() {}

    public static List<Difference> between(
            Field form, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        var differences = new Differences();
        differences.compare(form, List.of(), before, after);
        return List.copyOf(differences.found);
    }

    private void compare(@Nullable Field field, List<String> place, @Nullable Object before, @Nullable Object after) {
        if (Objects.equals(before, after)) return;
        if (before instanceof Map<?, ?> was && after instanceof Map<?, ?> now) members(field, place, was, now);
        else if (after instanceof List<?> now && (before == null || before instanceof List)) {
            items(field, place, before instanceof List<?> was ? was : List.of(), now);
        } else
            add(before == null ? Kind.ADDED : after == null ? Kind.REMOVED : Kind.CHANGED, field, place, before, after);
    }

    private void members(@Nullable Field field, List<String> place, Map<?, ?> before, Map<?, ?> after) {
        Set<Object> names = new LinkedHashSet<>(after.keySet());
        names.addAll(before.keySet());
        boolean image = field != null && field.widget() == Widget.IMAGE;
        for (Object name : names) {
            if (image && name.equals("srcset")) continue;
            Field member = field == null ? null : field.member(name);
            if (image && name.equals("url")) compare(PICTURE, place, before.get(name), after.get(name));
            else if (String.valueOf(name).startsWith("$")) compare(null, place, before.get(name), after.get(name));
            else compare(member, Words.toMember(place, member, name), before.get(name), after.get(name));
        }
    }

    private void items(@Nullable Field field, List<String> place, List<?> before, List<?> after) {
        int[] origins = Alignment.of(before, after);
        boolean[] kept = new boolean[before.size()];
        for (int i = 0; i < origins.length; i++) {
            Field item = field == null ? null : field.fieldOf(after.get(i));
            if (origins[i] != Alignment.NEW) kept[origins[i]] = true;
            compare(
                    item,
                    Words.toItem(place, item, i),
                    origins[i] == Alignment.NEW ? null : before.get(origins[i]),
                    after.get(i));
        }
        for (int i = 0; i < kept.length; i++) {
            Field item = field == null ? null : field.fieldOf(before.get(i));
            if (!kept[i]) add(Kind.REMOVED, item, Words.toItem(place, item, i), before.get(i), null);
        }
        if (Alignment.reorders(origins)) add(Kind.REORDERED, field, place, before, after);
    }

    private void add(
            Kind kind, @Nullable Field field, List<String> place, @Nullable Object before, @Nullable Object after) {
        Shown was = Shown.of(field, before);
        Shown now = Shown.of(field, after);
        boolean restyled = kind == Kind.CHANGED && was.equals(now) && field != null && field.widget() == Widget.HTML;
        found.add(new Difference(restyled ? Kind.RESTYLED : kind, place, was, now));
    }
}
