package dev.vitrine.templating;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.unbescape.html.HtmlEscape;

/** Collects a {@link Block}. Constant text gathers until an operation writes, so runs are as long as they can be. */
final class BlockBuilder {
    private static final int LONG_RUN = 1024;
    private static final byte[] NOTHING = {};

    private final Place place;
    private final @Nullable Compilation compilation;
    private final List<Block.Step> steps = new ArrayList<>();
    private final StringBuilder pending = new StringBuilder();
    private int cost = 1;

    /** @param compilation keeps the long runs; null for a block whose runs are not to be marked */
    BlockBuilder(Place place, @Nullable Compilation compilation) {
        this.place = place;
        this.compilation = compilation;
    }

    /** A builder for the body of a loop or condition in this block. */
    BlockBuilder nested(Place at) {
        return new BlockBuilder(at, compilation);
    }

    void text(String markup) {
        pending.append(markup);
    }

    /** Writes a value as HTML text, and null as nothing. */
    void escaped(Expr value, Place at) {
        if (value instanceof Expr.Concat(List<Expr> parts)) parts.forEach(part -> escaped(part, "null", at));
        else escaped(value, "", at);
    }

    private void escaped(Expr value, String ifNull, Place at) {
        if (value instanceof Expr.Constant constant) text(HtmlEscape.escapeHtml4Xml(constant.text(ifNull)));
        else add(Op.escaped(value, ifNull), at);
    }

    void raw(Expr value, Place at) {
        if (value instanceof Expr.Constant constant) text(constant.text(""));
        else add(Op.raw(value), at);
    }

    void add(Op op, Place at) {
        flush(op, at);
        cost++;
    }

    /** Adds an operation that writes nothing. It moves ahead of the pending text, which so stays in one piece. */
    void addSilent(Op op, Place at) {
        steps.add(new Block.Step(NOTHING, -1, op, at));
        cost++;
    }

    /** Makes every run of the block cost one more step. */
    void charge() {
        cost++;
    }

    int cost() {
        return cost;
    }

    Block build() {
        if (!pending.isEmpty()) flush(null, place);
        return new Block(steps, cost, place);
    }

    private void flush(@Nullable Op op, Place at) {
        String text = pending.toString();
        pending.setLength(0);
        byte[] run = text.getBytes(UTF_8);
        int mark = -1;
        if (compilation != null && run.length >= LONG_RUN) mark = compilation.longConstant(text, run);
        steps.add(new Block.Step(run, mark, op, at));
        cost += run.length >> 6;
    }
}
