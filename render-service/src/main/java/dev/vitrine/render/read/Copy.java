package dev.vitrine.render.read;

/** A value that this node holds. */
public record Copy<T extends Weighed>(Input input, T value) implements Weighed {
    /** The input, the address and the cache's entry. */
    private static final int OVERHEAD = 400;

    @Override
    public int weight() {
        return OVERHEAD + 2 * input.key.length() + value.weight();
    }
}
