package dev.warhost.sim.turns;

import dev.warhost.sim.combat.Statuses;
import dev.warhost.sim.pacing.Mechanics;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.IntList;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Says who plays next, and takes rules time on to that turn's moment. A team or a unit keeps its moment from round to
 * round, so that what it causes for a round lasts until it plays again.
 */
final class Rotation {
    private static final int NO_MOMENT = -1;

    private final World world;
    private final Units units;
    private final GameTime time;
    private final Statuses statuses;
    private final Runnable afterTimer;
    private final Runnable activation;
    private final boolean byInitiative;
    private final Columns columns;

    /** Under initiative: how far into a round each unit plays. */
    private final int[] moments;

    /** Under initiative: the ids of those who have yet to play in this round, the next one last. */
    private final IntList queue = new IntList();

    private int round;
    private int team;
    private int unit = Units.NOBODY;

    Rotation(Mechanics mechanics, TurnRules rules, Runnable activation) {
        this.activation = activation;
        world = mechanics.world();
        units = world.units();
        time = world.time();
        statuses = mechanics.combat().statuses();
        afterTimer = mechanics.reactions()::settle;
        byInitiative = rules.order() == TurnRules.Order.INITIATIVE;
        columns = new Columns(units.capacity());
        moments = columns.ints("moments");
        team = Turn.NO_TEAM;
    }

    /** It is 0 before the first turn. */
    int round() {
        return round;
    }

    int team() {
        return team;
    }

    /** Under initiative a slot, and otherwise {@link Units#NOBODY}. */
    int unit() {
        return unit;
    }

    /** Whether it is a unit's turn. */
    boolean includes(int slot) {
        return units.team[slot] == team && (!byInitiative || slot == unit) && units.health[slot] > 0;
    }

    void add(int slot) {
        moments[slot] = NO_MOMENT;
    }

    /** If nobody at all can play, a round passes as one empty turn. */
    void advance() {
        if (byInitiative) {
            nextUnit();
        } else {
            nextTeam();
            activation.run();
        }
    }

    void traverse(StateSink sink) {
        sink.section("rotation");
        round = sink.value("round", round);
        team = sink.value("team", team);
        unit = sink.value("unit", unit);
        queue.traverse("queue", sink);
        columns.traverse(sink);
    }

    private void nextTeam() {
        int teams = world.scenario().teams().size();
        for (int tries = 0; tries < teams; tries++) {
            team = (team + 1) % teams;
            round += team == 0 ? 1 : 0;
            runUntil(Fixed.scale(time.roundTicks(), team, teams));
            if (units.countOfTeam(team) > 0 && !world.seats().hasTeamResigned(team)) {
                return;
            }
        }
    }

    private void nextUnit() {
        unit = takeFromQueue();
        if (unit == Units.NOBODY) {
            round++;
            runUntil(0);
            activation.run();
            fillQueue();
            unit = takeFromQueue();
        }
        if (unit != Units.NOBODY) {
            runUntil(moments[unit]);
        }
        team = unit == Units.NOBODY ? 0 : units.team[unit];
    }

    private int takeFromQueue() {
        while (queue.size() > 0) {
            int slot = units.slotOf(queue.removeLast());
            if (slot != Units.NOBODY && units.health[slot] > 0 && !world.seats().hasTeamResigned(units.team[slot])) {
                return slot;
            }
        }
        return Units.NOBODY;
    }

    /** Of equals, the earlier team plays first, and within a team the unit that was placed first. */
    private void fillQueue() {
        List<Integer> slots = new ArrayList<>();
        for (int slot = units.awake.first(); slot >= 0; slot = units.awake.after(slot)) {
            slots.add(slot);
        }
        slots.sort(Comparator.<Integer>comparingInt(slot -> -statuses.figure(slot, Status.Stat.INITIATIVE))
                .thenComparingInt(slot -> units.team[slot])
                .thenComparingInt(slot -> units.originNumber(slot))
                .thenComparingInt(slot -> units.key[slot]));
        boolean rising = IntStream.range(0, slots.size())
                .allMatch(rank -> moments[slots.get(rank)] > (rank == 0 ? NO_MOMENT : moments[slots.get(rank - 1)]));
        for (int rank = slots.size() - 1; rank >= 0; rank--) {
            int slot = slots.get(rank);
            queue.add(units.id[slot]);
            // Deaths leave the moments as they are. A newcomer, or a change of order, spreads them again.
            moments[slot] = rising ? moments[slot] : Fixed.scale(time.roundTicks(), rank, slots.size());
        }
    }

    private void runUntil(int momentInRound) {
        world.timers().runUntil(Math.max(time.now(), (round - 1) * time.roundTicks() + momentInRound), afterTimer);
    }
}
