package dev.warhost.sim.world;

/** What a rule may do to a unit that concerns every subsystem, and the pacing too. */
public interface Muster {
    /** Places a unit of a kind, for which the team has room, and returns its slot. */
    int summon(int kind, int team, long place);

    /** Hands a unit that is not inside to another team. */
    void transfer(int slot, int team);

    /** Ends whatever a unit is doing, as it leaves the map alive. */
    void withdraw(int slot);

    void rejoin(int slot);

    /** Says that a unit's speed has changed or its sight has grown, or that something other than its own legs has moved it. */
    void disturb(int slot);
}
