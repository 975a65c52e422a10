package dev.warhost.server.cli;

import java.util.function.Function;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;

/** Reads the text of an option that picocli has no type for. */
final class OptionValues {
    private OptionValues() {}

    /** @param parser throws {@link IllegalArgumentException} with a message for the operator */
    static <T> T parse(CommandSpec command, String option, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new ParameterException(
                    command.commandLine(), "Invalid value for " + option + ": " + e.getMessage(), e);
        }
    }
}
