package dev.warhost.bench;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.recording.Recorder;
import dev.warhost.server.recording.RecorderSettings;
import dev.warhost.server.replication.Briefing;
import dev.warhost.server.replication.Replicator;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Zone;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A battle and its binary clients, spread evenly over the seats, with meters. Time is this thread's CPU time. */
final class WatchedBattle {
    /**
     * Who watches.
     *
     * @param ground where the cameras stay
     * @param inFull whether the clients also get the overview, and the battle is recorded
     */
    record Audience(int clients, Zone ground, boolean panning, boolean inFull) {}

    private static final int CAMERA_WIDTH = 64;
    private static final int CAMERA_HEIGHT = 36;
    private static final double CELLS_PANNED_A_TICK = 0.2;
    private static final int TICKS_A_CAMERA_REPORT = 4;

    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    private final Battle battle;
    private final Replicator replicator;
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
        this.audience = audience;
        battle = new Battle(scenario);
        replicator = new Replicator(battle, new Briefing(scenario));
        recorder = audience.inFull ? new Recorder("bench", battle, RecorderSettings.DEFAULT, entry -> {}) : null;
        for (int client = 0; client < audience.clients; client++) {
            int seat = client % scenario.seats().size();
            Viewer viewer = replicator.add(
                    seat, scenario.seats().get(seat).team(), Encoding.BINARY, false, camera(client), link);
            viewer.subscribe(new Subscribe(audience.inFull, false, false, false));
            viewers.add(viewer);
        }
    }

    /** Returns the nanoseconds that it took. */
    long playSecond() {
        long startNs = clock.getCurrentThreadCpuTime();
        lastReadingNs = startNs;
        for (int i = 0; i < battle.scenario().tickRate(); i++) {
            battle.step(Commands.Source.NONE, phaseMeter);
            moveCameras();
            replicator.publish(true);
            replicationNs += lap();
            if (recorder != null) {
                recorder.afterTick(false);
                recordingNs += lap();
            }
            ticks++;
        }
        return lastReadingNs - startNs;
    }

    void resetMeters() {
        Arrays.fill(phaseNs, 0);
        replicationNs = 0;
        recordingNs = 0;
        ticks = 0;
        castsBeforeReset = battle.counters().shadowCasts;
        checksBeforeReset = battle.counters().wakeChecks;
        bytesBeforeReset = link.bytes;
        link.bytes = 0;
    }

    /** Means since the meters were reset, and what is on the map. */
    Map<String, Double> readings() {
        int clients = Math.max(1, audience.clients);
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
        readings.put(
                "bytes a client and second",
                (double) link.bytes * battle.scenario().tickRate() / ticks / clients);
        readings.put("props and cell effects", (double)
                (battle.field().props().count() + battle.field().cells().count()));
        readings.put("units awake", (double) battle.units().countAwake());
        readings.put("units dormant", (double) battle.units().sleepers.count());
        return readings;
    }

    private void moveCameras() {
        for (int client = battle.tick() % TICKS_A_CAMERA_REPORT;
                audience.panning && client < audience.clients;
                client += TICKS_A_CAMERA_REPORT) {
            viewers.get(client).look(camera(client));
        }
    }

    /** Each pans to and fro across the ground, in a lane of its own. */
    private Camera camera(int client) {
        Zone ground = audience.ground;
        int span = ground.width() - CAMERA_WIDTH;
        double travelled = client * 97 + battle.tick() * CELLS_PANNED_A_TICK;
        double y = ground.cellY() + (double) client * (ground.height() - CAMERA_HEIGHT) / audience.clients;
        return Camera.of(ground.cellX() + Math.abs(travelled % (2 * span) - span), y, CAMERA_WIDTH, CAMERA_HEIGHT);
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
