package dev.warhost.sim.crew;

import java.util.function.IntConsumer;

/** Runs the parts of a job side by side. No result may depend on how many parts there were, or on which came first. */
public interface Crew {
    Crew ALONE = new Crew() {
        @Override
        public int hands() {
            return 1;
        }

        @Override
        public void share(int parts, IntConsumer job) {
            job.accept(0);
        }
    };

    /** The most parts that a job is split into. */
    int hands();

    /** Runs each part, counted from 0, once, and returns when all are done. There are from 1 to {@link #hands} of them. */
    void share(int parts, IntConsumer job);

    /** Into how many parts to split so much work, if less than {@code worthAHand} would not pay for waking a thread. */
    default int partsFor(long work, int worthAHand) {
        return (int) Math.max(1, Math.min(hands(), work / worthAHand));
    }

    /** Where a part begins, of a range that is split evenly. The next part's start is its end. */
    static int start(int part, int parts, int length) {
        return (int) ((long) length * part / parts);
    }
}
