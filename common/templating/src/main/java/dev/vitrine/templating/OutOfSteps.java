package dev.vitrine.templating;

/** A render used up its steps. It may be started again with more. */
public final class OutOfSteps extends TemplateException {
    private static final long serialVersionUID = 1;

    public OutOfSteps(String template, int line, int column, int steps) {
        super(template, line, column, "rendering takes more than the limit of " + steps + " steps");
    }
}
