package dev.warhost.server.recording;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.sim.Rules;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Scenario;
import java.io.ByteArrayOutputStream;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes the bytes of a recording: its opening, and then entry after entry. Any thread may call it. */
public final class RecordingWriter {
    private static final String RELEASE =
            Objects.requireNonNullElse(RecordingWriter.class.getPackage().getImplementationVersion(), "unreleased");

    private RecordingWriter() {}

    public static byte[] opening(String battleId, BattlePlan plan, Instant now) {
        Scenario scenario = plan.scenario();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(Layout.magic());
        bytes.writeBytes(encode(new Entry.Header(
                battleId,
                scenario.name(),
                now,
                RELEASE,
                Rules.VERSION,
                scenario.seed(),
                scenario.tickRate(),
                pluginRules(scenario.extensions()))));
        bytes.writeBytes(encode(new Entry.Source(plan.source())));
        return bytes.toByteArray();
    }

    /** One whole record, which is the same wherever it comes in the file. */
    public static byte[] encode(Entry entry) {
        return EntryCodec.write(entry);
    }

    private static List<String> pluginRules(Extensions used) {
        return Stream.of(used.effects(), used.statuses(), used.brains(), used.victories())
                .flatMap(List::stream)
                .map(Extensions.Use::name)
                .distinct()
                .toList();
    }
}
