package dev.warhost.bench;

import com.sun.management.ThreadMXBean;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.server.recording.Recorder;
import dev.warhost.server.recording.RecorderSettings;
import dev.warhost.server.replication.Briefing;
import dev.warhost.server.replication.Replicator;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.rules.Scenario;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A battle and its clients, spread evenly over the seats, with meters. Time is this thread's CPU time. */
final class WatchedBattle {
    final Battle battle;
    long allocatedBytes;

    private final ThreadMXBean clock = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final Replicator[] replicators;
    private final Audience audience;
    private final @Nullable Recorder recorder;
    private final CountingLink link = new CountingLink();
    private final List<Viewer> viewers = new ArrayList<>();
    private final Phase.Listener phaseMeter = this::finished;

    private final long[] phaseNs = new long[Phase.values().length];
    private long replicationNs;
    private long recordingNs;
    private long lastReadingNs;
    private int ticks;
    private long bytesBeforeReset;
    private long castsBeforeReset;
    private long checksBeforeReset;

    WatchedBattle(Scenario scenario, Audience audience) {
        this(scenario, audience, 1);
    }

    /** The clients are split into groups that share no work with each other. A server has one group. */
    WatchedBattle(Scenario scenario, Audience audience, int groups) {
        this.audience = audience;
        battle = new Battle(scenario);
        replicators = new Replicator[groups];
        Arrays.setAll(replicators, group -> new Replicator(battle, new Briefing(scenario)));
        recorder = audience.inFull() ? new Recorder("bench", battle, RecorderSettings.DEFAULT, entry -> {}) : null;
        for (int client = 0; client < audience.clients(); client++) {
            int seat = client % scenario.seats().size();
            Viewer viewer = replicators[client % groups].add(
                    seat,
                    scenario.seats().get(seat).team(),
                    audience.encoding(),
                    false,
                    audience.camera(client, 0),
                    link);
            viewer.subscribe(new Subscribe(audience.inFull(), false, false, false));
            viewers.add(viewer);
        }
    }

    /** Returns the nanoseconds that it took, as do the next two. */
    long playSecond() {
        return LongStream.generate(this::playTick)
                .limit(battle.scenario().tickRate())
                .sum();
    }

    long playTick() {
        return playTick(Commands.Source.NONE);
    }

    long playTick(Commands.Source orders) {
        moveCameras(); // A server reads cameras on its event loops, so that is not measured.
        allocatedBytes -= clock.getCurrentThreadAllocatedBytes();
        long startNs = clock.getCurrentThreadCpuTime();
        lastReadingNs = startNs;
        battle.step(orders, phaseMeter);
        for (Replicator replicator : replicators) {
            replicator.publish(true);
        }
        replicationNs += lap();
        if (recorder != null) {
            recorder.afterTick(false);
            recordingNs += lap();
        }
        ticks++;
        allocatedBytes += clock.getCurrentThreadAllocatedBytes();
        return lastReadingNs - startNs;
    }

    void resetMeters() {
        Arrays.fill(phaseNs, 0);
        replicationNs = 0;
        recordingNs = 0;
        ticks = 0;
        allocatedBytes = 0;
        castsBeforeReset = battle.counters().shadowCasts;
        checksBeforeReset = battle.counters().wakeChecks;
        bytesBeforeReset = link.bytes;
        link.bytes = 0;
    }

    /** Means since the meters were reset, and what is on the map. */
    Map<String, Double> readings() {
        int clients = Math.max(1, audience.clients());
        Map<String, Double> readings = new LinkedHashMap<>();
        readings.put("tick, us", (LongStream.of(phaseNs).sum() + replicationNs + recordingNs) / 1e3 / ticks);
        for (Phase phase : Phase.values()) {
            readings.put("  " + phase.name().toLowerCase(Locale.ROOT), phaseNs[phase.ordinal()] / 1e3 / ticks);
        }
        readings.put("  replication", replicationNs / 1e3 / ticks);
        readings.put("  recording", recordingNs / 1e3 / ticks);
        readings.put("wake checks a tick", (double) (battle.counters().wakeChecks - checksBeforeReset) / ticks);
        readings.put("shadow casts a tick", (double) (battle.counters().shadowCasts - castsBeforeReset) / ticks);
        readings.put("bytes a client in warm-up", (double) bytesBeforeReset / clients);
        readings.put("bytes a client and second", bytesPerClientSecond());
        readings.put("props and cell effects", (double)
                (battle.field().props().count() + battle.field().cells().count()));
        readings.put("units awake", (double) battle.units().countAwake());
        readings.put("units dormant", (double) battle.units().sleepers.count());
        return readings;
    }

    double bytesPerClientSecond() {
        return (double) link.bytes * battle.scenario().tickRate() / ticks / Math.max(1, audience.clients());
    }

    private void moveCameras() {
        for (int client = 0; client < viewers.size(); client++) {
            if (audience.reports(client, battle.tick())) {
                viewers.get(client).look(audience.camera(client, battle.tick()));
            }
        }
    }

    private void finished(Phase phase) {
        phaseNs[phase.ordinal()] += lap();
    }

    private long lap() {
        long formerNs = lastReadingNs;
        lastReadingNs = clock.getCurrentThreadCpuTime();
        return lastReadingNs - formerNs;
    }
}
