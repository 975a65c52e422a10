package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.content.Library;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A battle that is saved and loaded again and again, at random ticks, has the hashes of one that never is. */
class SavedScenariosTest {
    private static final Library LIBRARY = new Library(null);
    private static final int TICKS = Integer.getInteger("ticks", 200);
    private static final List<Action> ACTIONS =
            List.of(Action.MOVE, Action.ATTACK_MOVE, Action.ABILITY, Action.ABILITY);

    static List<String> bundled() {
        return LIBRARY.names();
    }

    static IntStream seeds() {
        return IntStream.rangeClosed(1, Integer.getInteger("seeds", 3));
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void everyBundledScenario(String name) {
        assertSameCourse(LIBRARY.open(name).scenario());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nightFireAndDoorsInRealTime(int seed) {
        assertSameCourse(
                LIBRARY.fromText(RandomBattles.tactics(seed, false), "{}").scenario());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theSameInTurns(int seed) {
        assertSameCourse(
                LIBRARY.fromText(RandomBattles.tactics(seed, true), "{}").scenario());
    }

    private static void assertSameCourse(Scenario scenario) {
        Random random = new Random(scenario.seed());
        Battle unbroken = new Battle(scenario);
        Battle broken = new Battle(scenario);
        while (unbroken.tick() < TICKS && unbroken.outcome() == null) {
            if (random.nextInt(20) == 0) {
                broken = Battle.load(scenario, broken.save(), true);
                assertThat(broken.isWaiting()).isEqualTo(unbroken.isWaiting());
            }
            Commands.Source command = randomCommand(unbroken, random);
            unbroken.step(command, Phase.Listener.NONE);
            broken.step(command, Phase.Listener.NONE);
            assertThat(broken.hash())
                    .as("seed %d, tick %d", scenario.seed(), unbroken.tick())
                    .isEqualTo(unbroken.hash());
        }
    }

    private static Commands.Source randomCommand(Battle battle, Random random) {
        int seat = random.nextInt(battle.seats().count());
        Units units = battle.units();
        int[] own = IntStream.range(0, units.capacity())
                .filter(slot -> units.alive.has(slot)
                        && units.team[slot] == battle.seats().get(seat).team())
                .toArray();
        if (own.length == 0 || random.nextInt(5) == 0) {
            return commands -> commands.endTurn(seat);
        }
        int slot = own[random.nextInt(own.length)];
        int reach = battle.turns() == null ? 40 : 4;
        int cellX = Math.floorMod(
                Fixed.cell(units.x[slot]) + random.nextInt(-reach, reach),
                battle.field().terrain().width());
        int cellY = Math.floorMod(
                Fixed.cell(units.y[slot]) + random.nextInt(-reach, reach),
                battle.field().terrain().height());
        List<Integer> abilities =
                battle.scenario().kinds().get(units.kind[slot]).abilities();
        Order order = new Order(
                seat,
                battle.tick(),
                List.of(units.id[slot]),
                ACTIONS.get(random.nextInt(ACTIONS.size())),
                Point.ofCell(cellX, cellY),
                0,
                abilities.isEmpty() ? -1 : abilities.get(random.nextInt(abilities.size())),
                random.nextInt(4) == 0);
        return commands -> commands.order(order);
    }
}
