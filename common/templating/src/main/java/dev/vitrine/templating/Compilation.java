package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the compilers of one plan share. */
final class Compilation {
    /** Fragments are copied to where they are used. The copies may come to this many times the limit on source. */
    private static final int EXPANSION_FACTOR = 4;

    final TemplateLimits limits;
    final Sources sources;
    final Reads reads = new Reads();

    private final Map<String, Integer> slots = new HashMap<>();
    private final Map<String, Integer> longConstantIndexes = new HashMap<>();
    private final List<byte[]> longConstants = new ArrayList<>();
    private final Map<Fragment.Target, Fragment> fragments = new HashMap<>();
    private long expandedSize;

    Compilation(Library library, TemplateLimits limits) {
        this.limits = limits;
        sources = new Sources(library, limits.sourceBytes());
    }

    /** The slot of a variable. The compilers' own start with a space, which no variable's name does. */
    int slot(String name) {
        return slots.computeIfAbsent(name, _ -> slots.size());
    }

    int slotCount() {
        return slots.size();
    }

    /** The index of a long run. Equal runs share one. */
    int longConstant(String text, byte[] run) {
        return longConstantIndexes.computeIfAbsent(text, _ -> {
            longConstants.add(run);
            return longConstants.size() - 1;
        });
    }

    List<byte[]> longConstants() {
        return List.copyOf(longConstants);
    }

    /** The one fragment for equal targets. */
    Fragment fragment(Fragment.Target target, List<Markup> nodes) {
        return fragments.computeIfAbsent(target, _ -> new Fragment(fragments.size() + 1, target, nodes));
    }

    void spend(long size, Place at) {
        expandedSize += size;
        long limit = (long) EXPANSION_FACTOR * limits.sourceBytes();
        if (expandedSize > limit) {
            throw at.error(
                    "with its fragments written out, the template is larger than the limit of " + limit + " bytes");
        }
    }
}
