package dev.warhost.bench;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.replication.Briefing;
import dev.warhost.server.replication.Replicator;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.rules.Scenario;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;

/** A battle and its binary clients, half of them on each side, with meters. Time is this thread's CPU time. */
final class WatchedBattle {
    private static final int CLIENTS = 100;
    private static final int CAMERA_WIDTH = 64;
    private static final int CAMERA_HEIGHT = 36;
    private static final double CELLS_PANNED_A_TICK = 0.2;
    private static final int TICKS_A_CAMERA_REPORT = 4;

    private final ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    private final Battle battle;
    private final Replicator replicator;
    private final boolean panning;
    private final CountingLink link = new CountingLink();
    private final List<Viewer> viewers = new ArrayList<>();
    private final Phase.Listener phaseMeter = this::finished;

    private final long[] phaseNs = new long[Phase.values().length];
    private long replicationNs;
    private long lastReadingNs;
    private int ticks;
    private long bytesBeforeReset;
    private long castsBeforeReset;

    WatchedBattle(Scenario scenario, boolean panning) {
        this.panning = panning;
        battle = new Battle(scenario);
        replicator = new Replicator(battle, new Briefing(scenario));
        for (int client = 0; client < CLIENTS; client++) {
            viewers.add(replicator.add(client % 2, client % 2, Encoding.BINARY, false, camera(client), link));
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
            ticks++;
        }
        return lastReadingNs - startNs;
    }

    void resetMeters() {
        Arrays.fill(phaseNs, 0);
        replicationNs = 0;
        ticks = 0;
        castsBeforeReset = battle.counters().shadowCasts;
        bytesBeforeReset = link.bytes;
        link.bytes = 0;
    }

    /** Means since the meters were reset, and what is on the map. */
    Map<String, Double> readings() {
        Map<String, Double> readings = new LinkedHashMap<>();
        readings.put("tick, us", (LongStream.of(phaseNs).sum() + replicationNs) / 1e3 / ticks);
        for (Phase phase : Phase.values()) {
            readings.put("  " + phase.name().toLowerCase(Locale.ROOT), phaseNs[phase.ordinal()] / 1e3 / ticks);
        }
        readings.put("  replication", replicationNs / 1e3 / ticks);
        readings.put("shadow casts a tick", (double) (battle.counters().shadowCasts - castsBeforeReset) / ticks);
        readings.put("bytes a client in warm-up", (double) bytesBeforeReset / CLIENTS);
        readings.put(
                "bytes a client and second",
                (double) link.bytes * battle.scenario().tickRate() / ticks / CLIENTS);
        readings.put("props and cell effects", (double)
                (battle.field().props().count() + battle.field().cells().count()));
        return readings;
    }

    private void moveCameras() {
        for (int client = battle.tick() % TICKS_A_CAMERA_REPORT;
                panning && client < CLIENTS;
                client += TICKS_A_CAMERA_REPORT) {
            viewers.get(client).look(camera(client));
        }
    }

    /** Each pans to and fro across the map, in a lane of its own. */
    private Camera camera(int client) {
        int span = Load.SIDE - CAMERA_WIDTH;
        double travelled = client * 97 + battle.tick() * CELLS_PANNED_A_TICK;
        double y = (double) client * (Load.SIDE - CAMERA_HEIGHT) / CLIENTS;
        return Camera.of(Math.abs(travelled % (2 * span) - span), y, CAMERA_WIDTH, CAMERA_HEIGHT);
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
