package dev.vitrine.cms.form;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A form for the data of a template that declares none, so that such a page can be edited too. */
final class InferredForm {
    private static final int LONG_TEXT = 80;

    private InferredForm() {}

    static Field of(String name, @Nullable Object value) {
        String title = Words.titleOf(name);
        return switch (value) {
            case Map<?, ?> map when map.containsKey(Words.ASSET) -> Field.plain(Widget.ASSET, title, Map.of(), null);
            case Map<?, ?> map
            when map.containsKey(Words.PRODUCT) -> Field.plain(Widget.PRODUCT, title, Map.of(), null);
            case Map<?, ?> map -> Field.plain(Widget.GROUP, title, members(map), null);
            case List<?> list -> Field.plain(Widget.LIST, title, Map.of(), of("", example(list)));
            case Boolean _ -> Field.plain(Widget.SWITCH, title, Map.of(), null);
            case Number _ -> Field.plain(Widget.NUMBER, title, Map.of(), null);
            case String text
            when text.length() > LONG_TEXT || text.contains("\n") -> Field.plain(Widget.LINES, title, Map.of(), null);
            case null, default -> Field.plain(Widget.TEXT, title, Map.of(), null);
        };
    }

    private static Map<String, Field> members(Map<?, ?> map) {
        Map<String, Field> members = new LinkedHashMap<>();
        map.forEach((name, member) -> members.put(String.valueOf(name), of(String.valueOf(name), member)));
        return members;
    }

    /** Of objects, one with the members of them all. */
    private static @Nullable Object example(List<?> list) {
        Map<Object, @Nullable Object> all = new LinkedHashMap<>();
        for (Object item : list) {
            if (!(item instanceof Map<?, ?> map)) return item;
            map.forEach(all::putIfAbsent);
        }
        return list.isEmpty() ? null : all;
    }
}
