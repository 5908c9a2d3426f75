package dev.vitrine.templating;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** Which of the scope's variables, and which of their fields, a plan may read. */
final class Reads {
    private final Map<String, Set<String>> fields = new LinkedHashMap<>();
    private final Set<String> whole = new HashSet<>();

    void addVariable(String variable) {
        fields.computeIfAbsent(variable, _ -> new HashSet<>());
    }

    void addField(Shape of, String field) {
        for (String variable : of.variables())
            requireNonNull(fields.get(variable)).add(field);
    }

    void addEveryField(Shape of) {
        whole.addAll(of.variables());
    }

    Set<String> variables() {
        return fields.keySet();
    }

    boolean includes(String variable) {
        return fields.containsKey(variable);
    }

    boolean includes(String variable, String field) {
        return whole.contains(variable)
                || fields.getOrDefault(variable, Set.of()).contains(field);
    }
}
