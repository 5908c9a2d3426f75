package dev.vitrine.templating;

/** A template that does not compile, or a render that failed. Lines and columns count from 1. */
public class TemplateException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String template;
    private final int line;
    private final int column;
    private final String reason;

    /** Has no stack trace: the fault is in the template, and its place there is what helps. */
    public TemplateException(String template, int line, int column, String reason) {
        super(null, null, false, false);
        this.template = template;
        this.line = line;
        this.column = column;
        this.reason = reason;
    }

    public String template() {
        return template;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }

    public String reason() {
        return reason;
    }

    @Override
    public String getMessage() {
        return "Template " + template + ", line " + line + ", column " + column + ": " + reason;
    }
}
