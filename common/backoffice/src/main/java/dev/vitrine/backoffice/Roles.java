package dev.vitrine.backoffice;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.vitrine.model.Refusal;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** The roles of one account or token. In SQL they are their labels, with commas between. */
public record Roles(@JsonValue List<Role> all) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Roles {
        if (all.stream().anyMatch(Objects::isNull)) throw Refusal.invalid("A role cannot be null.");
        all = all.stream().distinct().sorted().toList();
    }

    public static Roles of(Role... roles) {
        return new Roles(List.of(roles));
    }

    public static Roles of(Collection<String> labels) {
        return new Roles(labels.stream().map(Role::parse).toList());
    }

    public static Roles parse(String text) {
        return text.isEmpty() ? of() : of(Arrays.asList(text.split(",", -1)));
    }

    public boolean grant(Permission permission) {
        return all.stream().anyMatch(role -> role.grants(permission));
    }

    @Override
    public String toString() {
        return all.stream().map(Role::label).collect(Collectors.joining(","));
    }
}
