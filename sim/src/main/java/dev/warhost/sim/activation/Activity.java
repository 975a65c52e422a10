package dev.warhost.sim.activation;

/** What activation needs of a pacing. */
public interface Activity {
    /** Whether a unit has something to do that keeps it awake, however far it is from anybody. */
    boolean isBusy(int slot);

    /** The farthest that a unit can walk between two checks. */
    int stride(int slot);

    /** Stops a unit that has just gone dormant. */
    void fallAsleep(int slot);

    void wakeUp(int slot);
}
