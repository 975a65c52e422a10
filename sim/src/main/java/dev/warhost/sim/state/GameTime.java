package dev.warhost.sim.state;

/**
 * A battle's two clocks. The tick orders movement and frames. Rules time, also counted in ticks, drives every duration.
 * In real time they are the same. In turn play rules time stands still during a turn, and a round takes it on by
 * {@link #roundTicks}; each turn has its own moment within the round, so what lasts a round lasts until that turn
 * comes again.
 */
public final class GameTime {
    /** A battle that gets here is a draw, so that no sum of times overflows. */
    public static final int END = 1 << 30;

    public static final int NEVER = Integer.MAX_VALUE;

    private final int tickRate;
    private final int roundTicks;
    private final boolean inRounds;
    private int tick;
    private int now;

    public GameTime(int tickRate, int roundTicks, boolean inRounds) {
        this.tickRate = tickRate;
        this.roundTicks = roundTicks;
        this.inRounds = inRounds;
    }

    /** The number of the tick being run, or of the last one. It is 0 before the first. */
    public int tick() {
        return tick;
    }

    public int tickRate() {
        return tickRate;
    }

    public int roundTicks() {
        return roundTicks;
    }

    /** Rules time. Only {@link Timers#runUntil} moves it. */
    public int now() {
        return now;
    }

    /** Counts from 1. */
    public int round() {
        return now / roundTicks + 1;
    }

    /** The rules time at which something that starts now is over. Turn play rounds it up to whole rounds. */
    public int after(int ticks) {
        return now + span(ticks);
    }

    /** The same for a cooldown. In turn play it ends as a round begins, so that a turn never comes just too early. */
    public int readyAfter(int ticks) {
        return inRounds ? now - now % roundTicks + span(ticks) : now + ticks;
    }

    public int span(int ticks) {
        return inRounds ? (ticks + roundTicks - 1) / roundTicks * roundTicks : ticks;
    }

    /** A moment of rules time as players count it: a tick, or in turn play a round. */
    public int forPlayers(int moment) {
        return inRounds ? moment / roundTicks + 1 : moment;
    }

    public void advance(int ticks) {
        tick += ticks;
    }

    void setNow(int moment) {
        now = moment;
    }
}
