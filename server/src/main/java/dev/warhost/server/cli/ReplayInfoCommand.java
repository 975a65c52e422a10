package dev.warhost.server.cli;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Recording;
import dev.warhost.sim.Rules;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "info",
        header = "Describe a recording, and check its checksums.",
        description = "It simulates nothing, so it works under any rules version. Exits with 1 if the file is damaged.",
        footer = "%nExample: warhost replay info fight.recording --json")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ReplayInfoCommand implements Runnable {
    @Mixin
    private RecordingArgument file;

    @Mixin
    private Output output;

    /** Winners and reason are null for a battle that had not ended. */
    record Report(
            int format,
            String battle,
            String name,
            String created,
            String release,
            int rules,
            int currentRules,
            List<String> pluginRules,
            String seed,
            int tickRate,
            int ticks,
            @Nullable List<String> winners,
            @Nullable String reason,
            int commands,
            int hashes,
            int frames,
            int keyframes,
            List<Entry.Resumed> resumed,
            long bytes,
            long footageBytes,
            String tail,
            @Nullable String problem) {}

    private static final class Tally {
        final List<Entry.Resumed> resumed = new ArrayList<>();
        int commands;
        int hashes;
        int frames;
        int keyframes;
        long footageBytes;

        void add(Entry entry) {
            if (entry instanceof Entry.Command) {
                commands++;
            } else if (entry instanceof Entry.Hashes) {
                hashes++;
            } else if (entry instanceof Entry.Resumed resumption) {
                resumed.add(resumption);
            } else if (entry instanceof Entry.Footage footage) {
                frames += footage.part() == Entry.Footage.Part.FRAME ? 1 : 0;
                keyframes += footage.part() == Entry.Footage.Part.KEYFRAME ? 1 : 0;
                footageBytes += footage.messages().length;
            }
        }
    }

    @Override
    public void run() {
        Report report = file.read(ReplayInfoCommand::describe);
        output.print(report, RecordingArgument.printable(forPeople(report)));
        if (report.tail().equalsIgnoreCase(Recording.Tail.DAMAGED.name())) {
            throw new CommandFailure(file.says(requireNonNull(report.problem())));
        }
    }

    private static Report describe(Recording recording) throws IOException {
        Tally tally = new Tally();
        recording.forEach(tally::add);
        Entry.Header header = recording.header();
        Entry.Ended ended = recording.ended();
        return new Report(
                recording.format(),
                header.battle(),
                header.name(),
                header.created().toString(),
                header.release(),
                header.rules(),
                Rules.VERSION,
                header.pluginRules(),
                Long.toString(header.seed()),
                header.tickRate(),
                recording.lastTick(),
                ended == null ? null : ended.winners(),
                ended == null ? null : ended.reason(),
                tally.commands,
                tally.hashes,
                tally.frames,
                tally.keyframes,
                tally.resumed,
                recording.intactBytes(),
                tally.footageBytes,
                recording.tail().name().toLowerCase(Locale.ROOT),
                recording.tail() == Recording.Tail.CLEAN ? null : recording.problem());
    }

    private static String forPeople(Report report) {
        StringBuilder text = new StringBuilder();
        line(text, "Battle", "%s (%s)", report.name(), report.battle());
        line(text, "Made", "%s by Warhost %s, in format %d", report.created(), report.release(), report.format());
        line(
                text,
                "Rules",
                "version %d%s",
                report.rules(),
                report.rules() == report.currentRules()
                        ? ""
                        : "; this release has version " + report.currentRules()
                                + ", and can show it but not verify it");
        if (!report.pluginRules().isEmpty()) {
            line(text, "Plugins", "%s", String.join(", ", report.pluginRules()));
        }
        line(text, "Seed", "%s", report.seed());
        line(text, "Length", "%,d ticks, %,.1f s", report.ticks(), (double) report.ticks() / report.tickRate());
        line(text, "Outcome", "%s", outcome(report.winners(), report.reason()));
        report.resumed()
                .forEach(at -> line(text, "Resumed", "at tick %,d, under rules version %d", at.tick(), at.rules()));
        line(text, "Commands", "%,d", report.commands());
        line(text, "Hashes", "%,d", report.hashes());
        line(text, "Frames", "%,d, and keyframes: %,d", report.frames(), report.keyframes());
        line(text, "Bytes", "%,d, of which frames and events take %,d", report.bytes(), report.footageBytes());
        line(text, "The file", "%s", report.problem() == null ? "is intact" : report.problem());
        return text.toString();
    }

    private static String outcome(@Nullable List<String> winners, @Nullable String reason) {
        if (winners == null) {
            return "none yet";
        }
        return (winners.isEmpty() ? "no winners" : "won by " + String.join(", ", winners)) + " (" + reason + ")";
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
    private static void line(StringBuilder text, String label, String format, Object... values) {
        text.append(String.format("%-10s%s%n", label, String.format(Locale.ROOT, format, values)));
    }
}
