package dev.vitrine.aggregate;

import dev.vitrine.model.Key;
import dev.vitrine.model.catalog.RecordId;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/** Some records' places in member sets, gathered so that each set takes one command. */
final class Memberships {
    private final Map<RecordId, Set<RecordId>> membersByGroup = new HashMap<>();

    void add(RecordId group, RecordId member) {
        membersByGroup.computeIfAbsent(group, _ -> new HashSet<>()).add(member);
    }

    Set<RecordId> groups() {
        return membersByGroup.keySet();
    }

    Set<RecordId> members() {
        return membersByGroup.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    }

    void apply(BiFunction<Key.Members, Collection<String>, CompletableFuture<Void>> command) {
        membersByGroup.entrySet().stream()
                .map(set -> command.apply(
                        new Key.Members(set.getKey()),
                        set.getValue().stream().map(RecordId::id).toList()))
                .toList()
                .forEach(CompletableFuture::join);
    }
}
