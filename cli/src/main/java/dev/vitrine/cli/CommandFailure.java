package dev.vitrine.cli;

import java.util.Objects;

/** Why a command cannot go on, in words for the person who ran it. It is shown without a stack trace. */
public class CommandFailure extends RuntimeException {
    public CommandFailure(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
