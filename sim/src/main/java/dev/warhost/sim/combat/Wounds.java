package dev.warhost.sim.combat;

import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;

/**
 * Deals damage and healing, and keeps each unit's score.
 *
 * <p>A unit brought to no health is only marked as slain, and in real time still strikes its own blow of the tick. So
 * the order of slots favours nobody, and two duellists can kill each other.
 */
public final class Wounds {
    private final Units units;
    private final Events events;
    private final Squads squads;
    private final Columns columns;
    private final int[] kills;
    private final long[] damageDealt;
    private final SlotSet slain;
    private Aftermath aftermath = Aftermath.NONE;

    Wounds(World world, Squads squads) {
        units = world.units();
        events = world.events();
        this.squads = squads;
        columns = new Columns(units.capacity());
        kills = columns.ints("kills");
        damageDealt = columns.longs("damageDealt");
        slain = columns.set("slain");
    }

    public void listen(Aftermath listener) {
        aftermath = listener;
    }

    public int kills(int slot) {
        return kills[slot];
    }

    public long damageDealt(int slot) {
        return damageDealt[slot];
    }

    /** Those brought to no health in this tick. Whoever removes them clears it. */
    public SlotSet slain() {
        return slain;
    }

    /** The target lives. The source may be {@link Units#NOBODY}. */
    public void hurt(int target, int source, int amount, Cause cause) {
        int damage = Math.min(amount, units.health[target]);
        units.wound(target, damage);
        if (units.squadSize(target) > 1) {
            squads.noteWound(target, damage);
        }
        events.addHit(target, source, damage, units.health[target], cause);
        boolean dies = units.health[target] == 0;
        if (source != Units.NOBODY && source != target) {
            damageDealt[source] += damage;
            kills[source] += dies ? 1 : 0;
            if (cause == Cause.ABILITY && damage > 0 && units.side[source] != units.side[target]) {
                aftermath.struck(target, source);
            }
        }
        if (dies) {
            slain.add(target);
            events.add(Events.Type.DIED, target, source);
            aftermath.slain(target, source);
        }
    }

    void heal(int target, int source, int amount) {
        int gained = Math.min(amount, units.missingHealth(target));
        if (gained > 0) {
            units.wound(target, -gained);
            events.addHealed(target, source, gained, units.health[target]);
        }
    }

    public Aftermath aftermath() {
        return aftermath;
    }

    void add(int slot) {
        kills[slot] = 0;
        damageDealt[slot] = 0;
    }

    void traverse(StateSink sink) {
        sink.section("wounds");
        columns.traverse(sink);
    }
}
