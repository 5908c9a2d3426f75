package dev.vitrine.cms.form;

import dev.vitrine.catalog.ProductHtml;
import dev.vitrine.model.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes whatever could run out of the fields that a form declares as HTML, which templates write unescaped. */
public final class RichText {
    private RichText() {}

    /** A copy of the data, in which all else is as it was. */
    public static Map<String, @Nullable Object> sanitise(Field form, Map<String, @Nullable Object> data) {
        return members(form, data);
    }

    private static Map<String, @Nullable Object> members(Field field, Map<?, ?> map) {
        // A template would print an object that stands where HTML should, with its names, and a product's card with it.
        boolean html = field.widget() == Widget.HTML;
        if (html && map.containsKey(Words.PRODUCT))
            throw Refusal.invalid("\"" + field.title() + "\" is rich text, and cannot hold a product.");
        Map<String, @Nullable Object> clean = new LinkedHashMap<>();
        map.forEach((name, member) -> clean.put(
                html ? ProductHtml.sanitise(String.valueOf(name)) : String.valueOf(name),
                clean(html ? field : field.member(name), member)));
        return clean;
    }

    private static @Nullable Object clean(@Nullable Field field, @Nullable Object value) {
        if (field == null) return value;
        boolean html = field.widget() == Widget.HTML;
        return switch (value) {
            case String text when html -> ProductHtml.sanitise(text);
            case Map<?, ?> map -> members(field, map);
            case List<?> list -> {
                List<@Nullable Object> items = new ArrayList<>(list.size());
                for (Object item : list) items.add(clean(html ? field : field.fieldOf(item), item));
                yield items;
            }
            // A template's loop takes one value as a list of it.
            case String text -> clean(field.item(), text);
            case null, default -> value;
        };
    }
}
