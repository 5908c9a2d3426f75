package dev.vitrine.cli;

/** The API's answer that a request is wrong, with the line and column in the body that was sent, or 0 for none. */
public final class Refused extends CommandFailure {
    private final int status;
    private final int line;
    private final int column;

    Refused(int status, String detail, int line, int column) {
        super(detail);
        this.status = status;
        this.line = line;
        this.column = column;
    }

    public int status() {
        return status;
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }
}
