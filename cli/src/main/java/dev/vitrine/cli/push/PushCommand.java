package dev.vitrine.cli.push;

import dev.vitrine.cli.Api;
import java.nio.file.Path;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "push",
        description = {
            "Loads a folder of templates, assets, pages and catalogue records, and releases its pages.",
            "It calls the CMS at VITRINE_CMS_URL with VITRINE_TOKEN, and deletes nothing."
        })
@SuppressWarnings("NullAway.Init") // picocli sets the annotated fields.
public final class PushCommand implements Runnable {
    private final Map<String, String> environment;

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "FOLDER", description = "Holds any of templates/, assets/, pages/ and catalog/.")
    Path folder;

    public PushCommand(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public void run() {
        try (var cms = Api.from(environment, "VITRINE_CMS_URL")) {
            new Push(cms, spec.commandLine().getOut()::println).run(folder);
        }
    }
}
