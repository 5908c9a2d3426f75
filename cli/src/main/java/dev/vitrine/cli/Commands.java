package dev.vitrine.cli;

import dev.vitrine.cli.push.PushCommand;
import java.util.Map;
import picocli.CommandLine;

/** Every command of the command line. */
public final class Commands {
    private Commands() {}

    /** A command line with {@code root} as its main command, and the others below it. */
    public static CommandLine below(Object root, Map<String, String> environment) {
        return new CommandLine(root)
                .addSubcommand(new PushCommand(environment))
                .setExpandAtFiles(false)
                .setExecutionExceptionHandler((failure, command, _) -> {
                    if (!(failure instanceof CommandFailure)) throw failure;
                    command.getErr().println(failure.getMessage());
                    return CommandLine.ExitCode.SOFTWARE;
                });
    }
}
