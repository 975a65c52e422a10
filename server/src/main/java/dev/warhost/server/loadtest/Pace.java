package dev.warhost.server.loadtest;

import dev.warhost.server.loadtest.ServerApi.Battle;
import dev.warhost.server.loadtest.ServerApi.Status;

/** How fast one battle ticks, from the first sample to the last in which it was still running. */
final class Pace {
    private record Sample(long timeNs, Status status) {}

    private final ServerApi api;
    private final Battle battle;
    private final Clock clock;
    private final Sample first;
    private Sample lastRunning;
    private Status status;

    Pace(ServerApi api, Battle battle, Clock clock) throws LoadtestException, InterruptedException {
        this.api = api;
        this.battle = battle;
        this.clock = clock;
        first = ask();
        lastRunning = first;
        status = first.status();
    }

    /** Returns whether the battle runs. */
    boolean sample() throws LoadtestException, InterruptedException {
        Sample sample = ask();
        status = sample.status();
        if (status.running()) {
            lastRunning = sample;
        }
        return status.running();
    }

    Status status() {
        return status;
    }

    boolean isKnown() {
        return lastRunning.timeNs() > first.timeNs();
    }

    double ticksPerSecond() {
        return (lastRunning.status().tick() - first.status().tick()) * 1e9 / (lastRunning.timeNs() - first.timeNs());
    }

    private Sample ask() throws LoadtestException, InterruptedException {
        long askedNs = clock.nowNs();
        Status answer = api.status(battle);
        // The server read its tick at some moment of the round trip; the middle is the best guess.
        return new Sample(askedNs + (clock.nowNs() - askedNs) / 2, answer);
    }
}
