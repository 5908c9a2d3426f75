package dev.vitrine.templating;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The state of one render. Each variable name has one slot, whose value is saved while an element hides it. That is
 * Thymeleaf's dynamic scope, in which a fragment sees its caller's variables, at the price of an array access.
 */
final class Frame {
    /** Keeps recursive fragments within a stack of 1 MB. */
    private static final int MAX_BLOCK_DEPTH = 768;

    final Scope scope;
    final Output out;
    final TemplateLimits limits;
    final @Nullable Object[] slots;

    private final int maxSteps;
    private long stepsLeft;
    private @Nullable Object[] hidden = new Object[8];
    private int hiddenCount;
    private int calls;
    private int blockDepth;

    Frame(Scope scope, Output out, TemplateLimits limits, int slotCount, int maxSteps) {
        this.scope = scope;
        this.out = out;
        this.limits = limits;
        this.maxSteps = maxSteps;
        slots = new Object[slotCount];
        stepsLeft = maxSteps;
    }

    /** Pays for work before it is done. */
    void charge(long steps) {
        stepsLeft -= steps;
        if (stepsLeft < 0) throw new Fault.StepsSpent(maxSteps);
    }

    /** Pays for one pass over a text. */
    String read(String text) {
        charge(text.length() >> 6);
        return text;
    }

    /** Pays for building a text, at two bytes a character. */
    void make(long characters) {
        requireFits(characters);
        charge(characters >> 5);
    }

    void requireFits(long characters) {
        if (characters > limits.outputBytes()) {
            throw new Fault("a text is larger than the limit of " + limits.outputBytes() + " bytes");
        }
    }

    /** Gives a slot a value until the matching {@link #unbind}. */
    void bind(int slot, @Nullable Object value) {
        if (hiddenCount == hidden.length) hidden = Arrays.copyOf(hidden, 2 * hiddenCount);
        hidden[hiddenCount++] = slots[slot];
        slots[slot] = value;
    }

    void unbind(int slot) {
        slots[slot] = hidden[--hiddenCount];
    }

    /** Runs a fragment from within itself, {@code blocks} loops and conditions below its start. */
    void recurse(Block fragment, int blocks) {
        blockDepth += blocks;
        if (++calls > limits.nesting() || blockDepth > MAX_BLOCK_DEPTH) {
            throw new Fault("fragments nest deeper than the limit of " + (calls - 1));
        }
        fragment.run(this);
        calls--;
        blockDepth -= blocks;
    }
}
