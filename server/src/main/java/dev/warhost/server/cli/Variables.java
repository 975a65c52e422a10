package dev.warhost.server.cli;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/**
 * Gives each option that was left out the value of its variable: {@code WARHOST_API_KEY} for {@code --api-key}. These
 * are not picocli's default values, which would expand a {@code $} in a secret and turn a true flag into its opposite.
 */
final class Variables {
    private Variables() {}

    static void apply(CommandLine command, Map<String, String> environment) {
        for (OptionSpec option : command.getCommandSpec().options()) {
            String name = "WARHOST_"
                    + option.longestName().substring(2).replace('-', '_').toUpperCase(Locale.ROOT);
            String text = environment.getOrDefault(name, "");
            boolean setting = !option.usageHelp() && !option.versionHelp();
            if (setting && !text.isEmpty() && !command.getParseResult().hasMatchedOption(option)) {
                try {
                    option.setValue(convert(text, option.type()));
                } catch (IllegalArgumentException e) {
                    throw new ParameterException(command, "Invalid value for " + name + ": " + e.getMessage(), e);
                }
            }
        }
    }

    private static Object convert(String text, Class<?> type) {
        if (type == boolean.class) {
            return switch (text.strip().toLowerCase(Locale.ROOT)) {
                case "true", "yes", "1" -> true;
                case "false", "no", "0" -> false;
                default -> throw new IllegalArgumentException("'" + text + "' is not true or false");
            };
        }
        if (type == int.class) {
            try {
                return Integer.valueOf(text.strip());
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("'" + text + "' is not a whole number", e);
            }
        }
        if (type == double.class) {
            try {
                return Double.valueOf(text);
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException("'" + text + "' is not a number", e);
            }
        }
        return type == Path.class ? Path.of(text) : text;
    }
}
