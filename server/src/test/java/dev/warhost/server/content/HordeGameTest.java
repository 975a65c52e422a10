package dev.warhost.server.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The bundled horde can be won and lost, and sleeps wherever the players are not. */
class HordeGameTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);
    private static final int BLUE = 0;
    private static final int YELLOW = 1;
    private static final int DEAD = 2;
    private static final Scenario HORDE = new Library(null).open("horde").scenario();

    /** A place to fight one's way to, or a door to open. */
    private record Leg(int x, int y, boolean door) {}

    /** Attack-moves from place to place, waits for half of its units at each, and calls back those that a chase draws away. */
    private static final class Player {
        private static final int NEAR = 6 * Fixed.CELL;
        private static final int PATIENCE_TICKS = 60;

        private final Battle battle;
        private final int team;
        private final Deque<Leg> legs;
        private int orderedAt = -PATIENCE_TICKS;
        private double lastDistance = Double.MAX_VALUE;
        private long seq;

        Player(Battle battle, int team, Leg... legs) {
            this.battle = battle;
            this.team = team;
            this.legs = new ArrayDeque<>(List.of(legs));
        }

        void play(Commands commands) {
            Units units = battle.units();
            List<Integer> own = IntStream.iterate(units.ofSide(0).first(), slot -> slot >= 0, units.ofSide(0)::after)
                    .filter(slot -> units.team[slot] == team)
                    .boxed()
                    .toList();
            Leg leg = legs.getFirst();
            long place = Point.ofCell(leg.x, leg.y);
            boolean due = battle.tick() - orderedAt >= PATIENCE_TICKS;
            long near = own.stream()
                    .filter(slot -> units.distanceTo(slot, place) < NEAR)
                    .count();
            boolean done = leg.door ? battle.field().terrain().walkable(leg.x, leg.y) : 2 * near >= own.size();
            if (done && legs.size() > 1) {
                legs.removeFirst();
                orderedAt = -PATIENCE_TICKS;
                lastDistance = Double.MAX_VALUE;
            } else if (due && leg.door) {
                int open =
                        HORDE.abilities().stream().map(Ability::name).toList().indexOf("open-or-shut");
                own.stream()
                        .filter(slot ->
                                HORDE.kinds().get(units.kind[slot]).abilities().contains(open))
                        .min(Comparator.comparing(slot -> units.distanceTo(slot, place)))
                        .ifPresent(slot -> order(commands, List.of(slot), Action.ABILITY, place, open));
            } else if (due && !own.isEmpty()) {
                double distance = own.stream()
                        .mapToInt(slot -> units.distanceTo(slot, place))
                        .average()
                        .orElseThrow();
                boolean straying = distance > Math.max(lastDistance, NEAR);
                lastDistance = distance;
                order(commands, own, straying ? Action.MOVE : Action.ATTACK_MOVE, place, -1);
            }
        }

        private void order(Commands commands, List<Integer> slots, Action action, long place, int ability) {
            List<Integer> ids =
                    slots.stream().map(slot -> battle.units().id[slot]).toList();
            commands.order(new Order(team, ++seq, ids, action, place, 0, ability, false));
            orderedAt = battle.tick();
        }
    }

    @Test
    void playersWhoStayInCampWakeNobodyAndLoseToTheClock() {
        Battle battle = new Battle(HORDE.withSeed(1));
        while (battle.outcome() == null) {
            battle.step(Commands.Source.NONE, Phase.Listener.NONE);
        }
        assertThat(battle.outcome().winners()).contains(DEAD);
        assertThat(battle.units().countAwake()).isLessThan(100);
        assertThat(battle.units().sleepers.count()).isGreaterThan(2_000);
    }

    @Test
    void twoWhoFreeTheRefugesAndTakeABellEachWinWhileMostOfTheCitySleeps() {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Battle battle = new Battle(HORDE.withSeed(seed));
            Player blue = new Player(
                    battle,
                    BLUE,
                    go(29, 97),
                    go(60, 97),
                    go(84, 97),
                    go(108, 68),
                    go(120, 47),
                    open(120, 43),
                    go(120, 39),
                    go(120, 47),
                    go(156, 48),
                    go(180, 48),
                    go(204, 48),
                    go(216, 38));
            Player yellow = new Player(
                    battle,
                    YELLOW,
                    go(29, 98),
                    go(60, 98),
                    go(84, 98),
                    go(108, 128),
                    go(120, 147),
                    open(120, 143),
                    go(120, 139),
                    go(120, 147),
                    go(156, 148),
                    go(180, 148),
                    go(204, 148),
                    go(216, 158));
            int mostAwake = 0;
            while (battle.outcome() == null) {
                battle.step(
                        commands -> {
                            if (battle.tick() % HORDE.tickRate() == 0) {
                                blue.play(commands);
                                yellow.play(commands);
                            }
                        },
                        Phase.Listener.NONE);
                mostAwake = Math.max(mostAwake, battle.units().countAwake());
            }
            assertThat(battle.outcome().winners()).as("seed %d", seed).containsExactly(BLUE, YELLOW);
            assertThat(mostAwake).isBetween(100, battle.units().count() / 2);
        }
    }

    private static Leg go(int x, int y) {
        return new Leg(x, y, false);
    }

    private static Leg open(int x, int y) {
        return new Leg(x, y, true);
    }
}
