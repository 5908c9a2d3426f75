package dev.vitrine.cms.form;

import dev.vitrine.catalog.ProductHtml;
import dev.vitrine.model.page.Asset;
import dev.vitrine.model.page.UrlPaths;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** Names fields and values for people, who never see the JSON. */
final class Words {
    static final String ASSET = "$asset";
    static final String PRODUCT = "$product";
    private static final int LENGTH = 600;
    private static final List<String> NAMING = List.of("title", "label", "name", "alt", PRODUCT, ASSET, "url");

    private Words() {}

    /** {@code endsAt} becomes "Ends at". */
    static String titleOf(String name) {
        String spaced = name.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[_-]", " ").toLowerCase(Locale.ROOT);
        return StringUtils.capitalize(spaced);
    }

    static String of(@Nullable Field field, @Nullable Object value) {
        String text = switch (value) {
            case null -> "";
            case Boolean on -> on ? "✓" : "✗";
            case Map<?, ?> map -> nameOf(field, map);
            case List<?> list ->
                list.stream()
                        .limit(LENGTH)
                        .map(item -> of(field == null ? null : field.fieldOf(item), item))
                        .collect(Collectors.joining(", "));
            case String html when field != null && field.widget() == Widget.HTML -> ProductHtml.summary(html, LENGTH);
            case String url when Asset.hashIn(url) != null -> UrlPaths.decode(StringUtils.getFilename(url));
            default ->
                Optional.ofNullable(field).stream()
                        .flatMap(known -> known.choices().stream())
                        .filter(choice -> choice.value().equals(value))
                        .map(Field.Choice::title)
                        .findFirst()
                        .orElse(value.toString());
        };
        return StringUtils.truncate(text, LENGTH);
    }

    /** The way to a member: that to its object, and its title. */
    static List<String> toMember(List<String> place, @Nullable Field member, Object name) {
        return append(place, member != null ? member.title() : titleOf(String.valueOf(name)));
    }

    /** The way to an item, as in "Sections › Hero 1". */
    static List<String> toItem(List<String> place, @Nullable Field item, int index) {
        return append(place, ((item == null ? "" : item.title()) + " " + (index + 1)).strip());
    }

    private static List<String> append(List<String> place, String step) {
        return Stream.concat(place.stream(), Stream.of(step)).toList();
    }

    private static String nameOf(@Nullable Field field, Map<?, ?> map) {
        return Stream.<Object>concat(NAMING.stream(), map.keySet().stream())
                .filter(name -> map.containsKey(name) && !Field.TYPE.equals(name))
                .map(name -> of(field == null ? null : field.member(name), map.get(name)))
                .findFirst()
                .orElse("");
    }
}
