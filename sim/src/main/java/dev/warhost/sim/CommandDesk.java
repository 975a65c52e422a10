package dev.warhost.sim;

import dev.warhost.sim.field.Doors;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.seats.Seats;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.turns.TurnPlay;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Outcome;
import dev.warhost.sim.victory.Referee;
import dev.warhost.sim.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Passes each command to the subsystem that it is for. */
final class CommandDesk implements Commands {
    private final Population population;
    private final Mechanics mechanics;
    private final Referee referee;
    private final @Nullable TurnPlay turns;

    CommandDesk(Population population, Referee referee, @Nullable TurnPlay turns) {
        this.population = population;
        mechanics = population.mechanics();
        this.referee = referee;
        this.turns = turns;
    }

    @Override
    public Verdict order(Order order) {
        Verdict verdict = population.pacing().take(order);
        SlotSet group = mechanics.desk().group();
        for (int slot = verdict == Verdict.ACCEPTED ? group.first() : -1; slot >= 0; slot = group.after(slot)) {
            mechanics.world().units().rouse(slot);
        }
        return verdict;
    }

    @Override
    public Verdict endTurn(int seat) {
        return turns == null ? Verdict.WRONG_PACING : turns.endTurn(seat);
    }

    @Override
    public void timeOut(int turnId) {
        if (turns != null) {
            turns.timeOut(turnId);
        }
    }

    @Override
    public void autoplay() {
        if (turns != null) {
            turns.autoplay();
        }
    }

    @Override
    public void resign(int seat) {
        reseat(() -> referee.resign(seat));
    }

    @Override
    public void standIn(int seat, boolean on) {
        reseat(() -> mechanics.world().seats().setStandIn(seat, on));
    }

    @Override
    public boolean spawn(List<Placement> placements) {
        if (!population.hasRoomFor(placements)) {
            return false;
        }
        IntList slots = population.place(placements);
        for (int i = 0; i < slots.size(); i++) {
            mechanics.reactions().displaced(slots.get(i));
            mechanics.reactions().settle();
        }
        return true;
    }

    @Override
    public boolean afflict(int unitId, int status, int durationTicks) {
        Units units = mechanics.world().units();
        int slot = units.slotOf(unitId);
        return slot != Units.NOBODY
                && units.health[slot] > 0
                && mechanics.combat().statuses().afflict(slot, status, durationTicks, Units.NOBODY);
    }

    @Override
    public boolean swingDoor(int cellX, int cellY, Swing swing) {
        Doors doors = mechanics.world().field().doors();
        doors.choose(cellX, cellY);
        doors.swingChosen(swing, mechanics.combat().footing().occupied());
        return doors.standsAt(cellX, cellY);
    }

    @Override
    public int addSeat(Seat seat) {
        Seats seats = mechanics.world().seats();
        int index = seats.count();
        reseat(() -> seats.add(seat));
        return seats.count() > index ? index : Seats.NONE;
    }

    @Override
    public void end(List<Integer> winners, String reason) {
        referee.decree(new Outcome(winners, reason));
    }

    /** Who sits where decides which units a stand-in plays. */
    private void reseat(Runnable change) {
        World world = mechanics.world();
        Units units = world.units();
        BrainType[] before = new BrainType[units.capacity()];
        units.alive.forEach(slot -> before[slot] = world.brain(slot));
        change.run();
        units.alive.forEach(slot -> {
            if (world.brain(slot) != before[slot] && !units.inside.has(slot)) {
                population.pacing().changeBrain(slot);
            }
        });
    }
}
