package dev.vitrine.templating;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A straight run of a plan: constant bytes, each followed by an operation. */
final class Block implements Op {
    /** Constant bytes, their index among the long constants or -1, and what follows them. */
    @SuppressWarnings("ArrayRecordComponent")
    record Step(byte[] constant, int mark, @Nullable Op op, Place place) {}

    private final Step[] steps;
    private final int cost;
    private final Place place;

    /** @param cost the steps that do not depend on data, paid together on entry */
    Block(List<Step> steps, int cost, Place place) {
        this.steps = steps.toArray(Step[]::new);
        this.cost = cost;
        this.place = place;
    }

    @Override
    public void run(Frame frame) {
        Output out = frame.out;
        int i = -1;
        try {
            frame.charge(cost);
            for (i = 0; i < steps.length; i++) {
                Step step = steps[i];
                if (step.mark >= 0) out.mark(step.mark);
                if (step.constant.length > 0) out.write(step.constant);
                if (step.op != null) step.op.run(frame);
            }
        } catch (RuntimeException e) {
            throw (i < 0 ? place : steps[i].place).locate(e);
        }
    }
}
