package dev.warhost.sim;

import dev.warhost.sim.crew.Crew;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Splits every job as far as it can, however small. */
final class EagerCrew implements Crew {
    int jobsShared;

    private final int hands;

    EagerCrew(int hands) {
        this.hands = hands;
    }

    @Override
    public int hands() {
        return hands;
    }

    @Override
    public int partsFor(long work, int worthAHand) {
        return hands;
    }

    @Override
    public void share(int parts, IntConsumer job) {
        jobsShared++;
        IntStream.range(0, parts).parallel().forEach(job);
    }
}
