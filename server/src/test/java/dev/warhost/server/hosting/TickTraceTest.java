package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TickTraceTest {
    private static final String TICK = "warhost.Tick";
    private static final String PHASE = "warhost.Phase";

    private final Table table = new Table(HostedBattleTest.DUEL + "name: Ford");

    @TempDir
    private Path folder;

    @Test
    void aRecordingHoldsEachTickWithItsPhasesInside() throws IOException {
        table.ticks(5);
        table.nowNs += Duration.ofMillis(7).toNanos();
        List<RecordedEvent> events = recordTwoTicks(new Recording());

        List<RecordedEvent> ticks = only(TICK, events);
        assertThat(ticks).extracting(tick -> tick.getInt("tick")).containsExactly(6, 7);
        RecordedEvent first = ticks.get(0);
        assertThat(first.getString("battle")).hasSize(16);
        assertThat(first.getString("scenario")).isEqualTo("Ford");
        assertThat(first.getInt("units")).isEqualTo(2);
        assertThat(first.getDuration("budget")).isEqualTo(Table.TICK);
        assertThat(first.getDuration("lateness")).hasMillis(7);
        assertThat(only(PHASE, events))
                .filteredOn(phase -> phase.getInt("tick") == 6)
                .allSatisfy(
                        phase -> assertThat(phase.getStartTime()).isBetween(first.getStartTime(), first.getEndTime()))
                .extracting(phase -> phase.getString("phase"))
                .containsExactly(
                        "commands",
                        "timers",
                        "activation",
                        "decisions",
                        "paths",
                        "movement",
                        "combat",
                        "deaths",
                        "vision",
                        "victory",
                        "replication");
    }

    @Test
    void phasesCanBeLeftOut() throws IOException {
        Recording recording = new Recording();
        recording.disable(PHASE);

        List<RecordedEvent> events = recordTwoTicks(recording);

        assertThat(only(TICK, events)).hasSize(2);
        assertThat(only(PHASE, events)).isEmpty();
    }

    @Test
    void nothingIsAllocatedOnceARecordingHasStopped() throws IOException {
        recordTwoTicks(new Recording());
        TickTrace trace = new TickTrace("id", table.battle.battle());
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int ticks = 10_000;

        long beforeBytes = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < ticks; i++) {
            trace.beginTick(0);
            trace.beginPhase();
            trace.endPhase(TickMetrics.REPLICATION);
            trace.endTick(1);
        }

        assertThat((threads.getCurrentThreadAllocatedBytes() - beforeBytes) / ticks)
                .isZero();
    }

    private List<RecordedEvent> recordTwoTicks(Recording recording) throws IOException {
        Path file = folder.resolve("ticks.jfr");
        try (recording) {
            recording.start();
            table.pass(Table.TICK.multipliedBy(3).dividedBy(2));
            recording.dump(file);
        }
        return RecordingFile.readAllEvents(file);
    }

    private static List<RecordedEvent> only(String type, List<RecordedEvent> events) {
        return events.stream()
                .filter(event -> event.getEventType().getName().equals(type))
                .sorted(Comparator.comparing(RecordedEvent::getStartTime))
                .toList();
    }
}
