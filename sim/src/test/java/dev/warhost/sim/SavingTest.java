package dev.warhost.sim;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.state.BadStateException;
import dev.warhost.sim.victory.Fate;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SavingTest {
    private static final int SEEDS = Integer.getInteger("seeds", 4);

    @Test
    void aBattleOfBrainsAndOrdersThatIsLoadedAtRandomTicksGoesOnAsAnUnbrokenOne() {
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomBattle unbroken = new RandomBattle(seed);
            RandomBattle broken = new RandomBattle(seed);
            assertSameCourse(seed, unbroken.arena, unbroken::step, broken.arena, broken::step);
        }
    }

    @ParameterizedTest
    @EnumSource
    void soDoesOneWithEveryRule(RandomTactics.Style style) {
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomTactics unbroken = new RandomTactics(seed, style, seed % 4 != 2);
            RandomTactics broken = new RandomTactics(seed, style, seed % 4 != 2);
            assertSameCourse(seed, unbroken.arena, unbroken::step, broken.arena, broken::step);
        }
    }

    @ParameterizedTest
    @EnumSource
    void underOtherRulesItKeepsItsUnitsAndFieldAndPlaysOnSoundly(RandomTactics.Style style) {
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomTactics tactics = new RandomTactics(seed, style, seed % 4 != 2);
            for (int tick = 1; tick <= 300; tick++) {
                tactics.step();
                if (tick % 23 == 0) {
                    Pieces before = Pieces.of(tactics.arena.battle());
                    tactics.arena.reload(false);
                    // An order that starts afresh may take a unit out of its carrier, or find that it is done.
                    List<String> kept = style == RandomTactics.Style.REAL_TIME
                            ? List.of("time", "seats", "sky", "props", "cells", "statuses", "wounds", "victory")
                            : before.logicalSections().stream()
                                    .filter(name -> !name.equals("fog"))
                                    .toList();
                    assertThat(Pieces.of(tactics.arena.battle()).in(kept)).isEqualTo(before.in(kept));
                }
                Soundness.assertOf(tactics.arena, "seed " + seed + ", tick " + tick);
            }
        }
    }

    /** A load forgets which fighters could be spared their checks, so the broken battle makes them all. */
    @Test
    void soDoesAMeleeInFogThatIsLoadedOnEveryTick() {
        Arena.Type swordsman = SOLDIER.with(BrainType.HUNT).sight(3);
        Arena.Type archer = swordsman.with(Arena.BOW).sight(2);
        Supplier<Arena> melee = () -> Arena.open(24, 24)
                .fog()
                .fill(RED, swordsman, 20, 0, 0, 24, 24)
                .fill(RED, archer, 20, 0, 0, 24, 24)
                .fill(BLUE, swordsman, 20, 0, 0, 24, 24)
                .fill(BLUE, archer, 20, 0, 0, 24, 24);
        Arena unbroken = melee.get();
        Arena broken = melee.get();

        for (int tick = 0; tick < 300; tick++) {
            assertThat(broken.run(1).reload(true).battle().hash())
                    .as("tick %d", tick)
                    .isEqualTo(unbroken.run(1).battle().hash());
        }
        assertThat(unbroken.units().count()).isLessThan(60);
    }

    @Test
    void underOtherRulesAWalkerStillCarriesOutAllItsOrders() {
        Arena arena = Arena.of("....#.....", "....#.....", "..........").put("a", RED, SOLDIER, 0.5, 0.5);
        arena.send("a", Action.MOVE, 9.5, 0.5);
        arena.queue("a", Action.MOVE, 0.5, 2.5);
        arena.run(5).reload(false);

        double farthest = 0;
        for (int tick = 0; tick < 300; tick++) {
            farthest = Math.max(farthest, arena.run(1).distance("a", 0.5, 0.5));
        }

        assertThat(farthest).isGreaterThan(8.5);
        assertThat(arena.distance("a", 0.5, 2.5)).isLessThan(0.5);
    }

    @Test
    void whatABackendAddedIsKeptEvenBeyondItsDeath() {
        Arena arena = Arena.open(16, 16)
                .spareSlots(4)
                .put("a", RED, SOLDIER, 1.5, 1.5)
                .put("b", BLUE, SOLDIER, 14, 14);
        Figures figures = new Figures(50, 300, 900, 70, 2, BrainType.GUARD, -1, 7, new Prowess(1, 2, 3, 4, 5, 6, 7));
        Placement.At nowhere = new Placement.At(0, 0);
        arena.step(commands -> {
            commands.addSeat(new Seat("späte", BLUE));
            commands.spawn(List.of(
                    new Placement(BLUE, 0, figures, 1, new Placement.At(600, 400), 2, "doomed", "{\"gold\":3}"),
                    new Placement(BLUE, 0, figures, 40, new Placement.At(3000, 3800), 1, null, null)));
        });
        arena.attack("a", "doomed");
        arena.run(60).reload(true);

        Fate doomed = arena.battle().fates().get(2);
        assertThat(doomed.health()).isZero();
        assertThat(doomed.origin()).isEqualTo(new Placement(BLUE, 0, figures, 1, nowhere, 2, "doomed", "{\"gold\":3}"));
        assertThat(arena.slotsOf(BLUE).mapToObj(arena.units()::origin))
                .contains(new Placement(BLUE, 0, figures, 40, nowhere, 1, null, null));
        assertThat(arena.battle().seats().get(2)).isEqualTo(new Seat("späte", BLUE));
    }

    @Test
    void anEndedBattleKeepsItsOutcome() {
        Arena arena = Arena.open(8, 8).put("a", RED, SOLDIER, 1, 1).put("b", BLUE, SOLDIER, 6, 6);
        arena.step(commands -> commands.resign(RED));
        Battle ended = arena.battle();

        assertThat(arena.reload(true).battle().outcome()).isNotNull().isEqualTo(ended.outcome());
    }

    @Test
    void theStateOfAnotherScenarioIsRefusedByName() {
        Battle battle = new RandomBattle(1).arena.battle();

        assertThatThrownBy(() -> Battle.load(battle.scenario().withSeed(2), battle.save(), false))
                .isInstanceOf(BadStateException.class)
                .hasMessage("the state was saved with seed [1], not [2]");
    }

    @Test
    void aStateThatIsCutShortIsRefused() {
        Battle battle = new RandomBattle(1).arena.battle();
        Scenario scenario = battle.scenario();
        byte[] saved = battle.save();

        new Random(1)
                .ints(20, 0, saved.length)
                .forEach(length -> assertThatThrownBy(() -> Battle.load(scenario, Arrays.copyOf(saved, length), true))
                        .isInstanceOf(BadStateException.class));
    }

    private static void assertSameCourse(long seed, Arena unbroken, Runnable step, Arena broken, Runnable stepBroken) {
        Random random = new Random(seed);
        for (int tick = 0; tick < 400; tick++) {
            if (tick == 0 || random.nextInt(12) == 0) {
                broken.reload(true);
                assertThat(broken.battle().isWaiting())
                        .isEqualTo(unbroken.battle().isWaiting());
            }
            step.run();
            stepBroken.run();
            if (broken.battle().hash() != unbroken.battle().hash()) {
                assertThat(Pieces.of(broken.battle()).differingFrom(Pieces.of(unbroken.battle())))
                        .as("seed %d, tick %d", seed, tick)
                        .isEmpty();
            }
        }
        assertThat(broken.battle().hash()).isEqualTo(unbroken.battle().hash());
        assertThat(broken.log).isEqualTo(unbroken.log);
    }
}
