package dev.warhost.sim.orders;

import dev.warhost.sim.events.Events;
import dev.warhost.sim.movement.Formations;
import dev.warhost.sim.movement.Movement;
import dev.warhost.sim.movement.Station;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;

/**
 * Sends units to their stations, and tells a seat when one cannot reach its goal. Once a unit finds that the ground has
 * changed where it can get to, all of its group to whom that applies are dealt new stations together.
 */
final class Marches {
    private final Agenda agenda;
    private final Movement movement;
    private final Formations formations;
    private final Engagements engagements;
    private final Events events;

    /** Empty between calls. */
    private final SlotSet strays;

    Marches(Units units, Agenda agenda, Movement movement, Engagements engagements, Events events) {
        this.agenda = agenda;
        this.movement = movement;
        this.engagements = engagements;
        this.events = events;
        formations = movement.formations();
        strays = new SlotSet(units.capacity());
    }

    /** Starts on a unit's current task. */
    void setOut(int slot) {
        if (!regroup(slot)) {
            enlist(slot);
        }
        movement.march(slot);
    }

    /** Goes on with it, to the place that the unit has by now. */
    void marchOn(int slot) {
        regroup(slot);
        movement.march(slot);
    }

    /** After movement. */
    void followGround() {
        SlotSet diverted = movement.diverted();
        for (int slot = diverted.first(); slot >= 0; slot = diverted.after(slot)) {
            if (agenda.length(slot) > 0 && agenda.current(slot).isMarch() && !engagements.isEngaged(slot)) {
                marchOn(slot);
            }
        }
    }

    /** Returns false if the unit's station still holds. */
    private boolean regroup(int finder) {
        Task task = agenda.current(finder);
        if (!formations.isOutdated(finder, task.place(), task.station())) {
            return false;
        }
        strays.add(finder);
        if (task.station().groupSize() > 1) {
            findStrays(task);
        }
        Station[] stations = formations.deal(strays, task.place());
        int index = 0;
        for (int slot = strays.first(); slot >= 0; slot = strays.after(slot)) {
            strays.remove(slot);
            int position = agenda.positionOf(slot, task);
            agenda.replace(slot, position, task.withStation(stations[index++]));
            if (position == 0) {
                enlist(slot);
                if (slot != finder && movement.isWalking(slot) && !engagements.isEngaged(slot)) {
                    movement.march(slot);
                }
            }
        }
        return true;
    }

    private void findStrays(Task task) {
        SlotSet busy = agenda.busy();
        for (int slot = busy.first(); slot >= 0; slot = busy.after(slot)) {
            int position = agenda.positionOf(slot, task);
            if (position >= 0
                    && formations.isOutdated(
                            slot, task.place(), agenda.at(slot, position).station())) {
                strays.add(slot);
            }
        }
    }

    private void enlist(int slot) {
        Task task = agenda.current(slot);
        movement.enlist(slot, task.place(), task.station());
        if (task.station().anchor() != task.place()) {
            events.addUnreachable(slot, task.seat(), task.seq(), task.station().place());
        }
    }
}
