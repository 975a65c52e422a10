package dev.warhost.server.cli;

import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.TrustedProxies;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** {@code --trusted-proxies}, and an option for each {@link Limit}. */
@SuppressWarnings({"NullAway.Init", "FieldCanBeFinal"}) // picocli sets the fields
final class LimitOptions {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--trusted-proxies",
            paramLabel = "LIST",
            description = "Addresses and ranges, such as 10.0.0.0/8,::1, whose X-Forwarded-For is believed.")
    private String trustedProxies = "";

    @Spec
    void addLimits(CommandSpec mixin) {
        for (Limit limit : Limit.values()) {
            String rule = limit.rule("N");
            mixin.addOption(OptionSpec.builder(limit.option())
                    .paramLabel("N")
                    .type(int.class)
                    .initialValue(limit.byDefault)
                    .description(rule.substring(0, 1).toUpperCase(Locale.ROOT) + rule.substring(1) + ". Default: "
                            + limit.byDefault + ".")
                    .build());
        }
    }

    LimitSettings limits() {
        LimitSettings limits = LimitSettings.DEFAULTS;
        try {
            for (Limit limit : Limit.values()) {
                int value = command.findOption(limit.option()).getValue();
                limits = limits.with(limit, value);
            }
            return limits;
        } catch (IllegalArgumentException e) {
            throw new ParameterException(command.commandLine(), "Invalid value for " + e.getMessage(), e);
        }
    }

    TrustedProxies proxies() {
        return OptionValues.parse(command, "--trusted-proxies", trustedProxies, TrustedProxies::parse);
    }
}
