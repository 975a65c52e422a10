package dev.warhost.sim.activation;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.GREEN;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.SleepOracle;
import dev.warhost.sim.When;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Two soldiers have a wake distance of 8 + 10 + 2 = 20 cells, and a sleep distance of 32. */
class ActivationTest {
    private static final int LINGER = 100;
    private static final Arena.Type GUARD = SOLDIER.with(BrainType.GUARD);
    private static final Arena.Type WANDERER = SOLDIER.with(BrainType.WANDER);
    private static final Arena.Type TOWER =
            new Arena.Type(100, 0, 8, 0, 0, BrainType.NONE, 5, List.of(), SOLDIER.prowess(), SOLDIER.traits());

    @ParameterizedTest
    @CsvSource({"19.9, 0, false", "20.1, 0, true", "24.9, 5, false", "25.1, 5, true"})
    void aBattleBeginsWithAllAsleepWhoAreBeyondTheWakeDistance(double distance, int margin, boolean asleep) {
        Arena arena = road().activation(new Activation(List.of(BLUE), 32, List.of(), 20, margin * Fixed.CELL, LINGER))
                .put("far", BLUE, GUARD, 0.5 + distance, 4.5);

        assertThat(sleeps(arena, "far")).isEqualTo(asleep);
        assertThat(sleeps(arena.run(200), "far")).isEqualTo(asleep);
        assertThat(sleeps(arena, "hero")).isFalse();
    }

    @Test
    void withoutTheRuleNobodySleepsAndNothingIsChecked() {
        Arena arena = Arena.open(200, 8).put("far", BLUE, WANDERER, 190, 4).run(200);

        assertThat(sleeps(arena, "far")).isFalse();
        assertThat(counters(arena).wakeChecks + counters(arena).areaSurveys).isZero();
    }

    @Test
    void aSleeperNeitherThinksNorWalksNorSees() {
        Arena arena = road().fog().put("far", BLUE, WANDERER, 150.5, 4.5).run(200);

        assertThat(counters(arena).thinks + counters(arena).unitSteps).isZero();
        assertThat(arena.distance("far", 150.5, 4.5)).isZero();
        assertThat(arena.battle().fog().seesPlace(BLUE, Fixed.centre(152), Fixed.centre(4)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({"800, 60, 13, 14", "800, 90, 8, 9", "120, 60, 2, 2"})
    void theChecksAreSpreadEvenlyOverThePeriod(int candidates, int period, int least, int most) {
        Arena arena = Arena.open(128, 128)
                .tickRate(60)
                .activation(new Activation(List.of(BLUE), 128, List.of(), period, 0, LINGER))
                .put("hero", RED, SOLDIER, 0.5, 0.5)
                .fill(BLUE, GUARD, candidates, 60, 60, 60, 60);

        int[] checks = IntStream.range(0, 3 * period)
                .map(tick -> {
                    long before = counters(arena).wakeChecks;
                    return (int) (counters(arena.run(1)).wakeChecks - before);
                })
                .toArray();

        assertThat(IntStream.of(checks)).allMatch(count -> count >= least && count <= most);
        assertThat(IntStream.of(checks).sum()).isEqualTo(3 * candidates);
        assertThat(counters(arena).maxWakeChecksPerTick).isEqualTo(most);
    }

    @ParameterizedTest
    @CsvSource({"16, false, 0", "128, false, 50", "128, true, 0"})
    void anAreaThatNobodyIsNearIsNotExaminedAtAll(int grid, boolean drawn, int checksASecond) {
        List<Zone> areas = drawn ? List.of(new Zone("", 98, 0, 22, 8)) : List.of();
        Arena arena = road().activation(new Activation(List.of(BLUE), grid, areas, 20, 0, LINGER))
                .fill(BLUE, GUARD, 50, 100, 0, 20, 8)
                .fill(BLUE, GUARD, 300, 130, 0, 70, 8)
                .run(100);

        assertThat(counters(arena).wakeChecks).isEqualTo(5L * checksASecond);
    }

    @Test
    void anAreaIsLeftAloneAgainOnceThePlayerHasGone() {
        Arena arena = road().fill(BLUE, TOWER, 30, 100, 0, 10, 8);
        arena.send("hero", Action.MOVE, 90, 4.5);
        arena.queue("hero", Action.MOVE, 0.5, 4.5);
        long checks = counters(arena.run(1000)).wakeChecks;

        assertThat(counters(arena).wakes).isPositive().isEqualTo(counters(arena).sleeps);
        assertThat(counters(arena.run(100)).wakeChecks).isEqualTo(checks);
    }

    @Test
    void sleepComesFartherOffAndLaterThanWaking() {
        Arena arena = road().put("far", BLUE, GUARD, 60.5, 4.5);
        walk(arena, 39.5);
        assertThat(sleeps(arena.run(200), "far")).as("at 21 cells, coming").isTrue();
        walk(arena, 41.5);
        assertThat(sleeps(arena.run(20), "far")).as("at 19").isFalse();
        walk(arena, 29.5);
        assertThat(sleeps(arena.run(200), "far")).as("at 31, going").isFalse();
        walk(arena, 27.5);
        assertThat(sleeps(arena.run(LINGER - 30), "far")).as("at 33, lately").isFalse();
        assertThat(sleeps(arena.run(50), "far")).as("at 33").isTrue();
        assertThat(counters(arena).wakes).isOne();
    }

    @ParameterizedTest
    @CsvSource({"1, 20, 39", "100, 100, 119", "300, 300, 319"})
    void damageWakesAtOnceAndNoCheckUndoesThatBeforeItHasLingered(int linger, int least, int most) {
        Ability mortar = Arena.blast(60, 1, false);
        for (int phase = 0; phase < 20; phase++) {
            Arena arena = Arena.open(200, 8)
                    .activation(new Activation(List.of(BLUE), 32, List.of(), 20, 0, linger))
                    .put("hero", RED, SOLDIER.with(mortar), 0.5, 4.5)
                    .put("far", BLUE, GUARD, 55.5, 4.5)
                    .run(phase);
            arena.aim("hero", mortar, 55.5, 4.5);
            assertThat(arena.health("far")).isEqualTo(50);

            int awakeFor = 0;
            for (; !sleeps(arena, "far"); arena.run(1)) {
                awakeFor++;
            }

            assertThat(awakeFor).isBetween(least, most);
        }
    }

    @Test
    void anOrderWakesAtOnceAndTheUnitStaysAwakeUntilItIsCarriedOut() {
        Arena arena = road().put("far", BLUE, GUARD, 100.5, 4.5).put("sentry", BLUE, GUARD, 100.5, 0.5);

        arena.send("far", Action.MOVE, 190.5, 4.5);
        assertThat(sleeps(arena, "far")).isFalse();
        arena.send("sentry", Action.HOLD, 0, 0);
        arena.run(600);

        assertThat(arena.distance("far", 190.5, 4.5)).isLessThan(0.1);
        assertThat(sleeps(arena, "far")).isTrue();
        assertThat(sleeps(arena, "sentry")).isFalse();
    }

    @Test
    void aRefusedOrderWakesNobody() {
        Arena arena = road().put("far", BLUE, GUARD, 100.5, 4.5);

        assertThat(arena.send("far", Action.MOVE, 500, 4)).isEqualTo(Verdict.OFF_MAP);
        assertThat(sleeps(arena, "far")).isTrue();
    }

    @Test
    void aUnitsTimerWakesItOnItsTick() {
        Trigger alarm = When.on(Trigger.On.TIMER).after(77, 0).then(new Effect.Energize(1));
        Arena arena = road().put("far", BLUE, GUARD.with(alarm), 100.5, 4.5);

        assertThat(sleeps(arena.run(76), "far")).isTrue();
        assertThat(sleeps(arena.run(1), "far")).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"1, false", "-1, true"})
    void aScenariosTimerWakesOnlyTheTeamThatItNames(int team, boolean asleep) {
        Trigger bell = When.on(Trigger.On.TIMER).after(30, 0).team(team).then(new Effect.Energize(1));
        Arena arena = road(new Script(List.of(), List.of(bell), List.of())).put("far", BLUE, GUARD, 100.5, 4.5);

        assertThat(sleeps(arena.run(30), "far")).isEqualTo(asleep);
    }

    @Test
    void theEndOfAStatusWakes() {
        Arena arena = road().statuses(Ailment.lasting(40).done()).put("far", BLUE, GUARD, 100.5, 4.5);
        arena.afflict("far", 0);

        assertThat(sleeps(arena.run(30), "far")).isTrue();
        assertThat(sleeps(arena.run(10), "far")).isFalse();
    }

    @Test
    void poisonKillsASleeperOnTheSameTicksAsAnybodyElse() {
        Status poison =
                Ailment.lasting(1000).every(150, Effect.Damage.between(40, 40)).done();
        Arena arena = road().statuses(poison).put("far", BLUE, GUARD, 100.5, 4.5);
        int hero = arena.id("hero");
        int far = arena.id("far");
        arena.step(commands -> List.of(hero, far).forEach(id -> commands.afflict(id, 0, 0)));

        assertThat(sleeps(arena.run(295), "far")).as("between two pulses").isTrue();
        arena.run(200);

        assertThat(arena.logged(Events.Type.DIED))
                .extracting(Arena.Logged::tick)
                .containsExactly(450, 450);
        SleepOracle.assertCountsEqualAScan(arena);
    }

    @Test
    void aSleeperIsSeenAndTargetedWithoutFog() {
        Ability rifle = Arena.ability(60, 20, 10);
        Arena arena = road().put("sniper", RED, SOLDIER.with(rifle), 0.5, 1.5).put("far", BLUE, GUARD, 55.5, 1.5);

        assertThat(arena.preview("sniper", rifle, "far").obstacle()).isEqualTo(Verdict.ACCEPTED);
        assertThat(sleeps(arena, "far")).isTrue();
        arena.attack("sniper", "far");

        assertThat(arena.health("far")).isEqualTo(90);
    }

    @Test
    void sleepersArePushedApartAndStayFiledByArea() {
        Arena arena = road().fill(BLUE, GUARD, 40, 127, 3, 1, 1).run(200);

        assertThat(arena.slotsOf(BLUE).map(arena.units().sleepers::areaOf).distinct())
                .hasSize(2);
        assertThat(counters(arena).wakes).isZero();
        SleepOracle.assertCountsEqualAScan(arena);
    }

    @Test
    void aSleeperHoldsAZone() {
        Goal hold = new Goal.Hold(List.of(0), 1, 50, Trigger.ANY_TEAM);
        Arena arena = road(new Script(List.of(new Zone("keep", 100, 0, 40, 8)), List.of(), List.of(hold)))
                .fill(BLUE, GUARD, 50, 100, 0, 40, 8)
                .run(100);

        assertThat(arena.battle().outcome().winners()).containsExactly(BLUE);
    }

    @Test
    void oneWhoAppearsAmongSleepersWakesThemOnThatTick() {
        Arena arena = road().put("near", BLUE, GUARD, 110.5, 4.5).put("far", BLUE, GUARD, 125.5, 4.5);
        Placement drop = arena.army(RED, SOLDIER, new Placement.Area(100, 4, 1, 1, 1));

        arena.run(7).step(commands -> commands.spawn(List.of(drop)));

        assertThat(sleeps(arena, "near")).isFalse();
        assertThat(sleeps(arena, "far")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hero", "far"})
    void longerSightForEitherWakesOnThatTick(String seer) {
        Arena arena = road().statuses(Ailment.lasting(99)
                        .changing(Status.Stat.SIGHT, 50 * Fixed.CELL, 0)
                        .done())
                .put("far", BLUE, GUARD, 65.5, 4.5)
                .run(7);

        arena.afflict(seer, 0);

        assertThat(sleeps(arena, "far")).isFalse();
    }

    @Test
    void theWakeDistanceCoversWhatIsSeenLitAtNight() {
        String[] rows = {".".repeat(60)};
        Arena arena = Plot.arena(Plot.climate(new Climate.Spell(Plot.CLEAR, 999)), List.of(), rows)
                .activation(rule(BLUE))
                .put("hero", RED, SOLDIER, 0.5, 0.5)
                .put("near", BLUE, GUARD, 24.4, 0.5)
                .put("far", BLUE, GUARD, 24.6, 0.5);

        assertThat(sleeps(arena, "near")).as("lit sight is 12 cells").isFalse();
        assertThat(sleeps(arena, "far")).isTrue();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAllyWakesASleeperOnlyIfItIsAPlayers(boolean seated) {
        Arena arena = Arena.open(60, 8)
                .sides(0, 0)
                .seats(seated ? new Seat[] {new Seat("red", RED)} : new Seat[0])
                .activation(rule(BLUE))
                .put("hero", RED, SOLDIER, 0.5, 4.5)
                .put("villager", BLUE, GUARD, 10.5, 4.5)
                .run(200);

        assertThat(sleeps(arena, "villager")).isEqualTo(!seated);
    }

    @Test
    void twoSleepingSidesFightWhereTheyMeetAndSleepElsewhere() {
        Arena arena = road().sides(0, 1, 2)
                .activation(rule(BLUE, GREEN))
                .put("blue", BLUE, GUARD, 100.5, 4.5)
                .put("green", GREEN, GUARD.health(500), 105.5, 4.5)
                .put("far", GREEN, GUARD, 190.5, 4.5)
                .run(400);

        assertThat(arena.health("blue")).isZero();
        assertThat(List.of("green", "far")).allMatch(ref -> sleeps(arena, ref));
    }

    @Test
    void aHunterFindsAHordeThatIsAsleep() {
        Arena arena = road().put("hunter", RED, SOLDIER.health(900).with(BrainType.HUNT), 0.5, 1.5)
                .put("far", BLUE, GUARD, 190.5, 4.5)
                .run(1200);

        assertThat(arena.health("far")).isZero();
    }

    /** The promise that the wake distance is derived for, with fast and far-sighted units and awkward areas. */
    @ParameterizedTest
    @CsvSource({"1, 8, 20", "2, 30, 30", "3, 64, 1", "4, 9, 200"})
    void noSleeperIsEverWithinAnOpponentsSightOrItsOwn(long seed, int grid, int period) {
        Random random = new Random(seed);
        Arena arena = Arena.open(600, 100)
                .seed(seed)
                .fog()
                .activation(new Activation(List.of(BLUE), grid, List.of(new Zone("", 101, 7, 233, 50)), period, 0, 1))
                .put("rider", RED, ghost(12 + 400 / (period + 10), 6, BrainType.NONE), 0.5, 0.5)
                .fill(BLUE, ghost(2, 5, BrainType.WANDER), 150, 0, 0, 600, 100)
                .fill(BLUE, ghost(0, 25, BrainType.NONE), 150, 0, 0, 600, 100);
        Units units = arena.units();
        int rider = arena.slot("rider");

        for (int tick = 0; tick < 1200; tick++) {
            if (tick % 150 == 0) {
                arena.send("rider", Action.MOVE, random.nextDouble(600), random.nextDouble(100));
            }
            assertThat(arena.run(1)
                            .slots()
                            .filter(units::isDormant)
                            .anyMatch(
                                    slot -> arena.distance(slot, rider) <= Math.max(6, Fixed.toCells(units.sight[slot]))
                                            || arena.battle().fog().seesUnit(RED, slot)))
                    .as("tick %d", tick)
                    .isFalse();
        }
        assertThat(counters(arena).wakes).isGreaterThan(30);
        assertThat(counters(arena).sleeps).isPositive();
    }

    @Test
    void moreSleepersAddNoWorkOfAnyKind() {
        assertThat(counters(city(20_000))).usingRecursiveComparison().isEqualTo(counters(city(1)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inTurnPlayASleeperHasNoTurnUntilSomebodyIsNear(boolean byInitiative) {
        Arena arena = (byInitiative ? road().byInitiative() : road().byTeam())
                .fog()
                .seats(new Seat("red", RED))
                .put("far", BLUE, WANDERER, 22.5, 4.5);
        IntStream.range(0, 6).forEach(turn -> arena.nextTurn());
        assertThat(counters(arena).thinks).as("at 22 cells, of 8 + 4 + 4 + 2").isZero();

        assertThat(arena.send("hero", Action.MOVE, 4.5, 4.5)).isEqualTo(Verdict.ACCEPTED);
        IntStream.range(0, 3).forEach(turn -> arena.nextTurn());

        assertThat(arena.distance("far", 22.5, 4.5)).isPositive();
    }

    @Test
    void inTurnPlayASeatCanOrderItsSleepers() {
        Arena arena = road().byTeam()
                .put("master", BLUE, SOLDIER, 190.5, 4.5)
                .put("far", BLUE, GUARD, 100.5, 4.5)
                .nextTurn();
        assertThat(sleeps(arena, "master")).isFalse();
        assertThat(sleeps(arena, "far")).isTrue();

        assertThat(arena.send("far", Action.MOVE, 102.5, 4.5)).isEqualTo(Verdict.ACCEPTED);

        assertThat(sleeps(arena, "far")).isFalse();
    }

    /** A fight in one corner, and sleepers that touch nobody far from it. */
    private static Arena city(int sleepers) {
        Arena arena = Arena.open(300, 300)
                .fog()
                .activation(rule(BLUE))
                .fill(RED, GUARD.health(9000), 10, 0, 0, 12, 12)
                .fill(BLUE, GUARD.health(9000), 30, 0, 0, 24, 24)
                .fill(BLUE, ghost(4, 8, BrainType.WANDER), sleepers, 0, 130, 300, 170);
        return arena.run(200);
    }

    private static Arena.Type ghost(double speed, double sight, BrainType brain) {
        return new Arena.Type(100, speed, sight, 0, 0, brain, 5, List.of(), SOLDIER.prowess(), SOLDIER.traits());
    }

    private static Arena road() {
        return road(Script.NONE);
    }

    private static Arena road(Script script) {
        return Arena.open(200, 8)
                .spareSlots(1)
                .script(script)
                .activation(rule(BLUE))
                .put("hero", RED, SOLDIER, 0.5, 4.5);
    }

    private static Activation rule(Integer... teams) {
        return new Activation(List.of(teams), 32, List.of(), 20, 0, LINGER);
    }

    private static void walk(Arena arena, double x) {
        arena.send("hero", Action.MOVE, x, 4.5);
        while (arena.distance("hero", x, 4.5) > 0.05) {
            arena.run(1);
        }
    }

    private static boolean sleeps(Arena arena, String ref) {
        return arena.units().isDormant(arena.slot(ref));
    }

    private static Counters counters(Arena arena) {
        return arena.battle().counters();
    }
}
