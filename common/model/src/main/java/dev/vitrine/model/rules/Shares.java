package dev.vitrine.model.rules;

/** Spreads visitors evenly over a hundred percent. Nodes of different releases must agree, so this never changes. */
public final class Shares {
    private Shares() {}

    /** From 0 up to but not including 100. Places under different salts are unrelated. */
    public static double place(String visitor, long salt) {
        long state = mix(salt);
        for (int i = 0; i < visitor.length(); i++) state = (state ^ visitor.charAt(i)) * 0x100000001b3L;
        return (mix(state) >>> 32) * 100.0 / (1L << 32);
    }

    /** The finaliser of SplitMix64. */
    private static long mix(long value) {
        long mixed = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94d049bb133111ebL;
        return mixed ^ (mixed >>> 31);
    }
}
