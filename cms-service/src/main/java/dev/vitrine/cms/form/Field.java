package dev.vitrine.cms.form;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A form, or a part of one, in one language and with its references followed.
 *
 * @param members of a group, an image or a product by their names; of sections, the kinds by their {@code type}
 * @param item what a list holds
 * @param initial what a new page or item starts with
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Field(
        Widget widget,
        String title,
        @Nullable String help,
        @Nullable Object initial,
        Map<String, Field> members,
        @Nullable Field item,
        List<Choice> choices,
        Bounds bounds) {

    /** The member that names a section's kind. */
    static final String TYPE = "type";

    public record Choice(Object value, String title) {}

    /** {@code min} and {@code max} bound a number, the length of a text or a list, or the width of an asset. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    public record Bounds(
            boolean required,
            @Nullable BigDecimal min,
            @Nullable BigDecimal max) {
        static final Bounds NONE = new Bounds(false, null, null);
    }

    static Field plain(Widget widget, String title, Map<String, Field> members, @Nullable Field item) {
        return new Field(widget, title, null, null, members, item, List.of(), Bounds.NONE);
    }

    /** The field of one item of this list, or null if the form does not know it. */
    @Nullable
    Field fieldOf(@Nullable Object value) {
        if (widget != Widget.SECTIONS) return item;
        return value instanceof Map<?, ?> section && section.get(TYPE) instanceof String type
                ? members.get(type)
                : null;
    }

    /** The field of one member of this object, or null if the form does not know it. */
    @Nullable
    Field member(Object name) {
        return widget == Widget.SECTIONS ? null : members.get(String.valueOf(name));
    }

    /** Whether it is a form for a page: not for a section, and not only definitions for others. */
    @JsonIgnore
    public boolean isOfPage() {
        return !members.isEmpty() && !(members.get(TYPE) instanceof Field type && type.choices.size() == 1);
    }

    /** The data of a new page. */
    public Map<String, @Nullable Object> start() {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        members.forEach((name, member) -> {
            if (member.initial != null) data.put(name, member.initial);
        });
        return data;
    }
}
