package dev.warhost.server.hosting;

import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.units.Units;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What the rules let one seat, or a spectator, know of a battle. */
final class Witness {
    /** -1 for a spectator, as is the side. */
    final int seat;

    final int side;

    private final Battle battle;
    private final Units units;
    private Set<Integer> formerlyOwn = Set.of();

    Witness(Battle battle, String seatId) {
        this.battle = battle;
        Scenario scenario = battle.scenario();
        units = battle.units();
        seat = scenario.seats().stream().map(Seat::id).toList().indexOf(seatId);
        side = seat < 0
                ? -1
                : scenario.teams().get(scenario.seats().get(seat).team()).side();
    }

    boolean owns(int slot) {
        return seat < 0 || units.side[slot] == side;
    }

    boolean sees(int slot) {
        return owns(slot) || (!units.inside.has(slot) && battle.fog().seesUnit(side, slot));
    }

    boolean seesPlace(long point) {
        return seat < 0 || battle.fog().seesPlace(side, Point.x(point), Point.y(point));
    }

    /** Whether it saw a unit at a place in the last tick. */
    boolean saw(int slot, long point) {
        return owns(slot) || formerlyOwn.contains(units.id[slot]) || (point != Point.NONE && seesPlace(point));
    }

    /** Called after each tick. */
    void noteOwnUnits() {
        formerlyOwn = IntStream.range(0, units.capacity())
                .filter(this::owns)
                .mapToObj(slot -> units.id[slot])
                .collect(Collectors.toSet());
    }

    /** A moment of rules time as a client has it. */
    Integer until(int moment) {
        return moment == GameTime.NEVER ? null : battle.time().forPlayers(moment);
    }
}
