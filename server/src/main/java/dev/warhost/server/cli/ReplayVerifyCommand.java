package dev.warhost.server.cli;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.content.ContentException;
import dev.warhost.server.recording.Recording;
import dev.warhost.server.recording.Verification;
import dev.warhost.server.recording.Verification.Divergence;
import dev.warhost.server.recording.Verifier;
import dev.warhost.sim.Rules;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "verify",
        header = "Re-simulate a recording, and compare the hashes.",
        description = "Names the first tick and subsystem that differ. Exits with 0 only if none does.",
        footer = "%nExample: warhost replay verify fight.recording")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReplayVerifyCommand implements Runnable {
    @Mixin
    private RecordingArgument file;

    @Mixin
    private PluginsOption plugins;

    @Mixin
    private Output output;

    record Report(
            boolean ok,
            String result,
            String message,
            int ticks,
            int agreedUntil,
            int hashes,
            int commands,
            int rules,
            int currentRules,
            boolean torn,
            @Nullable Divergence divergence) {}

    @Override
    public void run() {
        Report report = file.read(this::verify);
        if (!report.ok()) {
            output.printJsonOnly(report);
            throw new CommandFailure(report.message());
        }
        output.print(report, report.message());
    }

    private Report verify(Recording recording) throws IOException {
        Verification found;
        try (Progress progress = new Progress("Verifying", recording.lastTick())) {
            found = Verifier.verify(recording, plugins.load(), progress::stepTo);
        } catch (ContentException e) {
            List<String> rules = recording.header().pluginRules();
            String hint = rules.isEmpty()
                    ? ""
                    : "; it uses plugins' rules (" + String.join(", ", rules) + "), so give their jars with --plugins";
            throw new CommandFailure(file.says(e.getMessage() + hint), e);
        }
        boolean torn = recording.tail() == Recording.Tail.TORN;
        return new Report(
                found.result() == Verification.Result.VERIFIED,
                found.word(),
                file.says(explain(found) + (torn ? " It " + recording.problem() + "." : "")),
                recording.lastTick(),
                found.agreedUntil(),
                found.hashes(),
                found.commands(),
                recording.header().rules(),
                Rules.VERSION,
                torn,
                found.divergence());
    }

    private static String explain(Verification found) {
        String agreed = found.agreedUntil() < 0 ? "" : " All agreed at tick " + found.agreedUntil() + ".";
        return switch (found.result()) {
            case VERIFIED ->
                String.format(
                        Locale.ROOT,
                        "verified up to tick %d. Commands: %,d. States compared: %,d.",
                        found.agreedUntil(),
                        found.commands(),
                        found.hashes());
            case DIVERGED -> explain(requireNonNull(found.divergence())) + agreed;
            case OTHER_RULES ->
                found.cause() + ", so this release cannot re-simulate it. It can still be watched." + agreed;
            case DAMAGED, FAILED -> found.cause() + "." + agreed;
        };
    }

    private static String explain(Divergence divergence) {
        String first = "first differs at tick " + divergence.tick() + ", in " + divergence.subsystem() + ".";
        return divergence.subsystems().isEmpty()
                ? first
                : first + " At tick " + divergence.hashedTick() + " these subsystems differ: "
                        + String.join(", ", divergence.subsystems()) + ".";
    }
}
