package dev.warhost.sim.state;

/**
 * Chance without a stream: a roll depends only on the seed, the tick, the unit and its purpose, so one skipped decision
 * shifts nobody else's luck.
 */
public final class Dice {
    /** The order is part of the rules: add at the end. */
    public enum Purpose {
        IDS,
        PLACEMENT,
        ROAMING,
        HIT,
        DAMAGE,
        TRIGGER,
        SPREAD,
        DOUSING,
        RAINFALL,
        EXTENSION,
        SCORCHING,
        SPAWNING
    }

    private final long seed;

    public Dice(long seed) {
        this.seed = seed;
    }

    /** Random bits. The detail tells apart the rolls that one unit makes for one purpose in one tick. */
    public long bits(Purpose purpose, int tick, int unit, long detail) {
        long when = Mix.mix(seed, (long) purpose.ordinal() << 32 | tick);
        return Mix.mix(Mix.mix(when, unit), detail);
    }

    /** From 0 up to, but without, {@code bound}. */
    public int roll(int bound, Purpose purpose, int tick, int unit, long detail) {
        return (int) (((bits(purpose, tick, unit, detail) >>> 32) * bound) >>> 32);
    }
}
