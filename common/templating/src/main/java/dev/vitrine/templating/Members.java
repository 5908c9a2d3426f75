package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** {@code a.name}, {@code a[key]}, and selection and projection. There is no reflection: these are all the members. */
final class Members {
    private Members() {}

    static @Nullable Object property(Frame frame, @Nullable Object target, String name) {
        // Jackson's class first: a test for a class, and a call to one, are cheaper than those for an interface.
        if (target instanceof LinkedHashMap<?, ?> map) return map.get(name);
        return otherProperty(frame, target, name);
    }

    private static @Nullable Object otherProperty(Frame frame, @Nullable Object target, String name) {
        return switch (target) {
            case null ->
                throw new Fault("cannot read '" + name + "' of null; write ?." + name + " if it may be missing");
            case Map<?, ?> map -> map.get(name);
            case Loop.Status status -> status.property(name);
            case Map.Entry<?, ?> entry when name.equals("key") -> entry.getKey();
            case Map.Entry<?, ?> entry when name.equals("value") -> entry.getValue();
            case List<?> list when name.equals("size") || name.equals("length") -> list.size();
            case List<?> list when name.equals("empty") -> list.isEmpty();
            case List<?> list when name.equals("first") -> item(list, 0);
            case List<?> list when name.equals("last") -> item(list, list.size() - 1);
            case String text when name.equals("length") -> text.length();
            case String text when name.equals("empty") -> text.isEmpty();
            case String text when name.equals("blank") -> frame.read(text).isBlank();
            case Locale locale when name.equals("language") -> locale.getLanguage();
            case Locale locale when name.equals("country") -> locale.getCountry();
            // SpEL lets a method without arguments drop its parentheses.
            default ->
                Methods.find(name, 0)
                        .orElseThrow(() -> new Fault(Values.kind(target) + " has no property '" + name + "'"))
                        .call(frame, new Object[] {target});
        };
    }

    static @Nullable Object index(Frame frame, @Nullable Object target, @Nullable Object key) {
        if (target == null) throw new Fault("cannot index null; write ?.[…] if it may be missing");
        if (key == null) throw new Fault("the index is null");
        return switch (target) {
            case Map<?, ?> map -> get(frame, map, key);
            case List<?> list -> item(list, Conversions.toInt(frame, key));
            case String text -> String.valueOf(text.charAt(Conversions.toInt(frame, key)));
            default -> property(frame, target, Values.text(frame, key, ""));
        };
    }

    static @Nullable Object get(Frame frame, Map<?, ?> map, @Nullable Object key) {
        return isKey(frame, key) ? map.get(key) : null;
    }

    static boolean containsKey(Frame frame, Map<?, ?> map, @Nullable Object key) {
        return isKey(frame, key) && map.containsKey(key);
    }

    private static boolean isKey(Frame frame, @Nullable Object key) {
        Values.weigh(frame, key);
        return key != null;
    }

    static @Nullable Object item(List<?> list, int index) {
        if (index < 0 || index >= list.size()) {
            throw new Fault("there is no item " + index + " in a list of " + list.size());
        }
        return list.get(index);
    }

    static int indexOf(Frame frame, Collection<?> items, @Nullable Object wanted) {
        int index = 0;
        for (Object item : items) {
            frame.charge(1);
            if (Values.equal(frame, wanted, item)) return index;
            index++;
        }
        return -1;
    }

    /** What stands in the brackets of a selection or projection, with the slot of its item and the steps it takes. */
    record PerItem(Expr body, int slot, int cost) {
        List<@Nullable Object> project(Frame frame, @Nullable Object target) {
            var results = new ArrayList<@Nullable Object>();
            for (Object item : items(target)) results.add(apply(frame, item));
            return results;
        }

        /** @param variant {@code ?} for all that match, {@code ^} for the first, {@code $} for the last */
        @Nullable
        Object select(Frame frame, @Nullable Object target, char variant) {
            List<@Nullable Object> matches = new ArrayList<>();
            for (Object item : items(target)) {
                Object verdict = apply(frame, item);
                if (!(verdict instanceof Boolean matched)) throw Conversions.mismatch("true or false", verdict);
                if (matched) matches.add(item);
                if (matched && variant == '^') break;
            }
            if (variant != '?' && matches.isEmpty()) return null;
            if (!(target instanceof Map)) return variant == '?' ? matches : matches.getLast();
            var entries = new HashMap<@Nullable Object, @Nullable Object>();
            for (Object match : variant == '?' ? matches : matches.subList(matches.size() - 1, matches.size())) {
                if (match instanceof Map.Entry<?, ?> entry) entries.put(entry.getKey(), entry.getValue());
            }
            return entries;
        }

        private @Nullable Object apply(Frame frame, @Nullable Object item) {
            frame.charge(cost);
            frame.bind(slot, item);
            Object result = body.evaluate(frame);
            frame.unbind(slot);
            return result;
        }

        private static Collection<?> items(@Nullable Object target) {
            if (target instanceof List<?> list) return list;
            if (target instanceof Map<?, ?> map) return map.entrySet();
            throw Conversions.mismatch("a list or a map", target);
        }
    }
}
