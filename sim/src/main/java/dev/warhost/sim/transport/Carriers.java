package dev.warhost.sim.transport;

import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.List;

/** Who is inside whom. A passenger is out of the spatial hash, so nothing finds it, and it goes where its carrier goes. */
public final class Carriers {
    /** How wide a gap, beyond both radii, a unit crosses to board in real time. */
    private static final int GANGWAY = Fixed.CELL;

    private final Units units;
    private final Events events;
    private final List<Kind> kinds;
    private final Muster muster;
    private final Combat combat;
    private final Columns columns;
    private final int[] carriers;
    private final int[] loads;
    /** For each carrier, the passenger that boarded last; for each passenger, the one before it. */
    private final int[] earlier;

    public Carriers(World world, Muster muster, Combat combat) {
        units = world.units();
        events = world.events();
        kinds = world.scenario().kinds();
        this.muster = muster;
        this.combat = combat;
        columns = new Columns(units.capacity());
        carriers = columns.ints("carriers");
        loads = columns.ints("loads");
        earlier = columns.ints("earlier");
    }

    /** A slot, or {@link Units#NOBODY}. */
    public int carrierOf(int slot) {
        return units.inside.has(slot) ? carriers[slot] : Units.NOBODY;
    }

    public boolean isCarrier(int slot) {
        return places(slot) > 0;
    }

    public boolean hasRoom(int carrier) {
        return loads[carrier] < places(carrier);
    }

    public boolean isAlongside(int slot, int carrier) {
        return units.distanceTo(slot, units.position(carrier)) <= units.radius[slot] + units.radius[carrier] + GANGWAY;
    }

    /** The carrier has room. */
    public void enter(int slot, int carrier) {
        events.add(Events.Type.ENTERED, slot, carrier);
        muster.withdraw(slot);
        units.goInside(slot);
        units.carry(slot, units.x[carrier], units.y[carrier]);
        carriers[slot] = carrier;
        earlier[slot] = loads[carrier]++ == 0 ? Units.NOBODY : earlier[carrier];
        earlier[carrier] = slot;
        combat.wounds().aftermath().displaced(slot);
    }

    public void leave(int slot, long place) {
        int carrier = carriers[slot];
        strikeOff(slot);
        units.comeOut(slot, Point.x(place), Point.y(place));
        muster.rejoin(slot);
        events.add(Events.Type.LEFT, slot, carrier);
        combat.wounds().aftermath().displaced(slot);
    }

    /** Takes the passengers, if there are any, to where a unit now is. */
    public void follow(int carrier) {
        for (int slot = last(carrier); slot != Units.NOBODY; slot = earlier[slot]) {
            units.carry(slot, units.x[carrier], units.y[carrier]);
        }
    }

    /** Puts out the passengers of a carrier that has fallen or changed team. Those who find no room die. */
    public void unload(int carrier) {
        int slot = last(carrier);
        while (slot != Units.NOBODY) {
            int next = earlier[slot];
            long place = combat.footing().nearestFree(units.position(carrier));
            if (units.health[slot] > 0 && place == Point.NONE) {
                combat.wounds().hurt(slot, Units.NOBODY, units.health[slot], Cause.TRIGGER);
            } else if (units.health[slot] > 0) {
                leave(slot, place);
            }
            slot = next;
        }
    }

    /** Called for every unit that dies. */
    public void remove(int slot) {
        if (units.inside.has(slot)) {
            strikeOff(slot);
        }
    }

    public void traverse(StateSink sink) {
        sink.section("carriers");
        columns.traverse(sink);
    }

    private void strikeOff(int passenger) {
        int later = carriers[passenger];
        loads[later]--;
        while (earlier[later] != passenger) {
            later = earlier[later];
        }
        earlier[later] = earlier[passenger];
    }

    private int last(int carrier) {
        return loads[carrier] == 0 ? Units.NOBODY : earlier[carrier];
    }

    private int places(int slot) {
        return kinds.get(units.kind[slot]).traits().carries();
    }
}
