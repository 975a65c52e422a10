package dev.warhost.server.cli;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** The {@code --json} option, and the printing of a command's report. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class Output {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--json", description = "Print one JSON object, and nothing else, on stdout.")
    private boolean json;

    void print(Object report, String forPeople) {
        PrintWriter out = command.commandLine().getOut();
        out.println(json ? toJson(report) : forPeople.stripTrailing());
        out.flush();
    }

    /** For a failed check, which people read of on stderr. */
    void printJsonOnly(Object report) {
        if (json) {
            print(report, "");
        }
    }

    /** In ASCII, which no terminal's encoding can spoil. */
    private static String toJson(Object report) {
        return JsonMapper.shared()
                .writer()
                .with(JsonWriteFeature.ESCAPE_NON_ASCII)
                .writeValueAsString(report);
    }
}
