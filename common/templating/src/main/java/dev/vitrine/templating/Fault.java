package dev.vitrine.templating;

/** A failure inside an expression, which does not know its place: the {@link Block} that runs it adds that. */
class Fault extends RuntimeException {
    private static final long serialVersionUID = 1;

    Fault(String reason) {
        super(reason, null, false, false);
    }

    /** Becomes an {@link OutOfSteps}. */
    static final class StepsSpent extends Fault {
        private static final long serialVersionUID = 1;

        final int limit;

        StepsSpent(int limit) {
            super("out of steps");
            this.limit = limit;
        }
    }
}
