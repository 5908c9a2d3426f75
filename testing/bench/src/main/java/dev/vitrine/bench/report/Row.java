package dev.vitrine.bench.report;

import org.jspecify.annotations.Nullable;

/** One of Vitrine's figures, and a peer's if there is one. */
public record Row(
        String figure, Unit unit, double value, @Nullable Peer peer) {
    public record Peer(String name, double value) {}

    public static Row of(String figure, Unit unit, double value) {
        return new Row(figure, unit, value, null);
    }

    public Row beside(String peerName, double peerValue) {
        return new Row(figure, unit, value, new Peer(peerName, peerValue));
    }

    /** The same figure, named as one of several cases. */
    public Row under(String name) {
        return new Row(name + ": " + figure, unit, value, peer);
    }
}
