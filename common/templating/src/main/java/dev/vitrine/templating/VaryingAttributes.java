package dev.vitrine.templating;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The attributes of a tag in which data decides which are present. A render evaluates the edits, and runs the block
 * for their outcomes. There are too many combinations to compile in advance, and few occur, so each block is compiled
 * when it is first needed. They are immutable, so threads may race to fill the table.
 */
final class VaryingAttributes implements Op {
    /** Each outcome takes two bits of a long. */
    private static final int MAX_EDITS = Long.SIZE / 2;

    private static final int TABLE_BITS = 5;

    private record Variant(long outcomes, Block block) {}

    private final TagLayout layout;
    private final Edit[] edits;
    private final int[] slots;
    private final Place place;
    private final @Nullable Variant[] variants;

    VaryingAttributes(TagLayout layout, List<Edit> edits, Context context) {
        if (edits.size() > MAX_EDITS) {
            throw context.error("an element computes more than the limit of " + MAX_EDITS + " attributes");
        }
        this.layout = layout;
        this.edits = edits.toArray(Edit[]::new);
        slots = IntStream.range(0, edits.size())
                .map(i -> context.slot(" attribute " + i))
                .toArray();
        place = context.place();
        variants = new Variant[1 << Math.min(2 * edits.size(), TABLE_BITS)];
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public void run(Frame frame) {
        long outcomes = 0;
        for (int i = 0; i < edits.length; i++)
            outcomes |= (long) edits[i].evaluate(frame, slots[i]).ordinal() << (2 * i);
        // A prime modulus tells apart the combinations of a few edits, and spreads those of many.
        int index = variants.length < 1 << TABLE_BITS ? (int) outcomes : (int) Long.remainderUnsigned(outcomes, 29);
        Variant variant = variants[index];
        if (variant == null || variant.outcomes != outcomes) {
            variant = new Variant(outcomes, compile(outcomes));
            variants[index] = variant;
        }
        variant.block.run(frame);
    }

    @SuppressWarnings("EnumOrdinal")
    private Block compile(long outcomes) {
        var results = new ArrayList<TagLayout.Result>();
        for (int i = 0; i < edits.length; i++) {
            Expr value = edits[i].value() instanceof Expr.Constant constant ? constant : new Expr.Variable(slots[i]);
            results.add(new TagLayout.Result(Edit.Outcome.values()[(int) ((outcomes >>> (2 * i)) & 3)], value));
        }
        var out = new BlockBuilder(place, null);
        layout.write(results, out);
        return out.build();
    }
}
