package dev.warhost.sim.turns;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.BOW;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Move;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Outcome;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TacticianTest {
    private static final Arena.Type HUNTER = SOLDIER.with(BrainType.HUNT);

    @Test
    void itWalksUpAndStrikesInOneTurnAndThenEndsIt() {
        Arena arena = Arena.open(12, 3)
                .byTeam()
                .put("ai", RED, HUNTER, 0, 1)
                .put("player", BLUE, SOLDIER, 5, 1)
                .run(5);
        assertThat(arena.log)
                .extracting(Arena.Logged::type)
                .containsExactly(Events.Type.MOVED, Events.Type.ABILITY, Events.Type.HIT);
        assertThat(arena.turn().team()).isEqualTo(BLUE);
    }

    @Test
    void whatAPlayerSeesComesOneOrderATickAndWhatNobodySeesAllAtOnce() {
        Function<Double, Arena> field = playerX -> Arena.open(60, 5)
                .byTeam()
                .fog()
                .fill(RED, HUNTER, 3, 0, 0, 1, 5)
                .put("player", BLUE, SOLDIER, playerX, 2)
                .run(1);
        assertThat(field.apply(7.0).logged(Events.Type.MOVED)).hasSize(1);
        assertThat(field.apply(59.0).logged(Events.Type.MOVED)).hasSize(3);
    }

    @Test
    void itTakesAKillOverAWound() {
        Arena arena = Arena.open(9, 3)
                .byTeam()
                .put("ai", RED, HUNTER, 4, 1)
                .put("hale", BLUE, SOLDIER, 5, 1)
                .put("frail", BLUE, SOLDIER.health(10), 0, 1)
                .nextTurn();
        assertThat(arena.health("frail")).isZero();
    }

    @Test
    void itFindsTheBridge() {
        Arena arena = Arena.of("....~....", "....~....", "....~....", "....~....", "....~....", ".........")
                .byTeam()
                .put("ai", RED, HUNTER, 3, 0)
                .put("player", BLUE, SOLDIER, 6, 0);
        IntStream.range(0, 6).forEach(unused -> arena.nextTurn());
        assertThat(arena.health("player")).isEqualTo(90);
    }

    @Test
    void itAimsABlastAtTheMostEnemiesAndSparesItsFriends() {
        Ability blast = Arena.blast(9, 1.5, true);
        Arena arena = Arena.open(12, 12)
                .byTeam()
                .put("ai", RED, HUNTER.with(blast), 0, 5)
                .put("friend", RED, PEASANT.health(100).with(BrainType.GUARD).sight(0.1), 4, 5)
                .put("engaged", BLUE, SOLDIER, 5, 5)
                .put("one", BLUE, SOLDIER, 6, 0)
                .put("two", BLUE, SOLDIER, 7, 0)
                .nextTurn();
        assertThat(Stream.of("friend", "engaged", "one", "two").map(arena::health))
                .containsExactly(100, 100, 50, 50);
    }

    @Test
    void anArcherStepsBackToShootAndGoesNoNearerAfterwards() {
        Arena arena = Arena.open(14, 1)
                .byTeam()
                .put("ai", RED, HUNTER.with(BOW), 6, 0)
                .put("player", BLUE, SOLDIER, 7, 0)
                .nextTurn();
        assertThat(arena.health("player")).isEqualTo(90);
        assertThat(arena.distance("ai", 7.5, 0.5)).isGreaterThanOrEqualTo(2);
    }

    @Test
    void itStepsOutOfFireToStrike() {
        Arena arena = Plot.arena(
                        Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)),
                        List.of(new Setting.Patch(Plot.BONFIRE, 1, 1, 1, 1)),
                        "....",
                        "....",
                        "....")
                .byTeam()
                .put("ai", RED, HUNTER, 1, 1)
                .put("player", BLUE, SOLDIER, 2, 1)
                .nextTurn();
        assertThat(arena.position("ai")).isNotEqualTo(point(1.5, 1.5));
        assertThat(arena.health("player")).isEqualTo(90);
    }

    @ParameterizedTest
    @CsvSource({"100, 90", "8, 100"})
    void itCrossesFireToStrikeOnlyIfThatCannotKillIt(int health, int enemyHealth) {
        Arena arena = Plot.arena(
                        Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)),
                        List.of(new Setting.Patch(Plot.BONFIRE, 1, 0, 1, 1)),
                        ".....")
                .byTeam()
                .put("ai", RED, HUNTER.health(health), 0, 0)
                .put("player", BLUE, SOLDIER, 4, 0)
                .nextTurn();
        assertThat(arena.health("player")).isEqualTo(enemyHealth);
        assertThat(arena.health("ai")).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"5, false", "9, true"})
    void itGoesRoundHarmThatLastsAndThroughItOnlyIfItMust(int length, boolean hurt) {
        String[] rows = Collections.nCopies(9, ".".repeat(16)).toArray(String[]::new);
        Arena arena = Plot.arena(
                        Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)),
                        List.of(new Setting.Patch(Plot.BONFIRE, 5, 0, 5, length)),
                        rows)
                .byTeam()
                .put("ai", RED, HUNTER.health(1000), 0, 1)
                .put("player", BLUE, SOLDIER, 15, 1);
        IntStream.range(0, 16).forEach(unused -> arena.nextTurn());
        assertThat(arena.health("player")).isLessThan(100);
        assertThat(arena.health("ai") < 1000).isEqualTo(hurt);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itPassesAnEnemyThatItCannotHurt(boolean inTurns) {
        Arena arena = Arena.open(20, 3);
        Ability slay = Move.of(Effect.Damage.between(5, 5))
                .targets(new Targets(true, false, false, List.of(arena.kind(PEASANT)), Status.NONE, Status.NONE))
                .done();
        (inTurns ? arena.byTeam() : arena)
                .put("ai", RED, HUNTER.with(slay), 0.5, 1.5)
                .put("bird", BLUE, SOLDIER, 4.5, 0.5)
                .put("man", BLUE, PEASANT, 15.5, 1.5)
                .step(Commands::autoplay);
        assertThat(arena.run(150).health("man")).isLessThan(30);
    }

    @Test
    void aGuardKeepsThePostThatItsSeatSendsItTo() {
        Arena arena = Arena.open(40, 1)
                .byTeam()
                .put("hero", RED, SOLDIER, 0, 0)
                .put("guard", RED, SOLDIER.with(BrainType.GUARD), 1, 0)
                .put("player", BLUE, SOLDIER, 39, 0);
        arena.send("guard", Action.MOVE, 3, 0);
        assertThat(arena.nextTurn().position("guard")).isEqualTo(point(3.5, 0.5));
    }

    @Test
    void itSetsNoFireUnderAFriend() {
        Ability firepot = Move.of(new Effect.Cover(Plot.BONFIRE))
                .range(6)
                .circle(1)
                .manual()
                .done();
        Arena arena = Plot.arena(Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)), List.of(), "......")
                .byTeam()
                .put("ai", RED, HUNTER.with(firepot), 0, 0)
                .put("friend", RED, SOLDIER, 4, 0)
                .put("player", BLUE, SOLDIER, 5, 0)
                .nextTurn();
        assertThat(arena.logged(Events.Type.ABILITY)).isEmpty();
    }

    @Test
    void anUnarmedHunterStaysWithItsArmedFriends() {
        Arena arena = Arena.open(40, 1)
                .byTeam()
                .put("cart", RED, PEASANT.with(BrainType.HUNT), 12, 0)
                .put("friend", RED, SOLDIER, 5, 0)
                .put("player", BLUE, SOLDIER, 39, 0)
                .nextTurn();
        assertThat(arena.distance("cart", 5.5, 0.5)).isEqualTo(3);
    }

    @Test
    void itHealsTheHurtAndNobodyElse() {
        Ability mend = Move.of(new Effect.Heal(new Amount(20, 20, List.of())))
                .targets(Targets.of(false, true, true))
                .done();
        Arena arena = Arena.open(9, 3)
                .byTeam()
                .put("healer", RED, HUNTER.with(mend), 0, 1)
                .put("friend", RED, SOLDIER, 4, 1)
                .put("player", BLUE, SOLDIER, 5, 1)
                .nextTurn();
        assertThat(arena.logged(Events.Type.ABILITY)).isEmpty();
        arena.attack("player", "friend");
        assertThat(arena.nextTurn().nextTurn().health("friend")).isEqualTo(100);
    }

    @Test
    void itSummonsOnceItKnowsOfAnEnemy() {
        Arena arena = Arena.open(9, 9).byTeam().spareSlots(2);
        Ability call = Move.of(new Effect.Summon(arena.kind(HUNTER), 2, Effect.OWN_TEAM))
                .range(2)
                .manual()
                .done();
        arena.put("ai", RED, HUNTER.with(call), 1, 1)
                .put("player", BLUE, SOLDIER, 8, 8)
                .nextTurn();
        assertThat(arena.slotsOf(RED)).hasSize(3);
    }

    @Test
    void aGuardStaysAtItsPostAndAHunterSearchesTheFog() {
        Arena arena = Arena.open(48, 48)
                .byTeam()
                .fog()
                .put("guard", RED, SOLDIER.with(BrainType.GUARD), 1, 1)
                .put("hunter", RED, HUNTER, 2, 2)
                .put("player", BLUE, SOLDIER, 40, 12);
        for (int turn = 0; turn < 200 && arena.health("player") == 100; turn++) {
            arena.nextTurn();
        }
        assertThat(arena.health("player")).isLessThan(100);
        assertThat(arena.position("guard")).isEqualTo(point(1.5, 1.5));
    }

    @Test
    void itsOrdersDoNotDependOnWhereAHiddenEnemyIs() {
        Function<Double, Long> endOfWalk = enemyY -> Arena.open(60, 60)
                .byTeam()
                .fog()
                .put("ai", RED, HUNTER, 30, 30)
                .put("player", BLUE, SOLDIER, 30, enemyY)
                .nextTurn()
                .position("ai");
        assertThat(endOfWalk.apply(1.0)).isEqualTo(endOfWalk.apply(59.0)).isNotEqualTo(point(30.5, 30.5));
    }

    @Test
    void huntersTakeTheZoneThatWins() {
        Arena arena = Arena.open(40, 9)
                .byTeam()
                .script(new Script(
                        List.of(new Zone("hill", 12, 0, 3, 3)),
                        List.of(),
                        List.of(new Goal.Hold(List.of(0), 1, 2 * ROUND, Trigger.ANY_TEAM))))
                .put("ai", RED, HUNTER, 0, 8)
                .put("player", BLUE, SOLDIER, 39, 8);
        arena.step(Commands::autoplay);
        assertThat(arena.run(100).battle().outcome()).isEqualTo(new Outcome(List.of(RED), Outcome.ZONES_HELD));
    }

    @Test
    void aPlayerCanKeepAUnitsBrainFromActing() {
        Arena arena = Arena.open(9, 3)
                .byTeam()
                .put("hero", RED, SOLDIER, 0, 0)
                .put("dog", RED, HUNTER, 4, 1)
                .put("enemy", BLUE, SOLDIER, 5, 1);
        arena.send("dog", Action.HOLD, 0, 0);
        assertThat(arena.nextTurn().health("enemy")).isEqualTo(100);
        assertThat(arena.nextTurn().nextTurn().health("enemy")).isEqualTo(90);
    }

    @Test
    void aFreeAbilityDoesNotMakeATurnEndless() {
        Ability jab = Move.of(Effect.Damage.between(1, 1)).cost(Cost.FREE).done();
        Arena arena = Arena.open(4, 1)
                .byTeam()
                .put("ai", RED, HUNTER.with(jab), 0, 0)
                .put("player", BLUE, SOLDIER, 1, 0)
                .nextTurn();
        assertThat(arena.health("player")).isEqualTo(100 - Brains.MAX_ORDERS_PER_UNIT);
    }

    @Test
    void aLargeTurnIsSpreadOverTicks() {
        Arena arena = Arena.open(200, 60)
                .byTeam()
                .fog()
                .fill(RED, HUNTER, 500, 0, 0, 30, 60)
                .put("player", BLUE, SOLDIER, 199, 1)
                .run(1);
        assertThat(arena.logged(Events.Type.MOVED)).hasSizeBetween(1, 100);
        assertThat(arena.nextTurn().logged(Events.Type.MOVED)).hasSizeGreaterThan(400);
    }

    @Test
    void itBeatsAnEqualArmyThatRushesAtTheNearestEnemy() {
        int wins = 0;
        for (int seed = 0; seed < 20; seed++) {
            int ai = seed % 2;
            Arena arena = new Arena(Arena.scatteredTerrain(20, 12, new Random(seed)))
                    .seed(seed)
                    .byTeam()
                    .toTheDeath()
                    .timeLimit(60 * ROUND);
            for (int team : List.of(RED, BLUE)) {
                Arena.Type type = SOLDIER.health(40).with(team == ai ? BrainType.HUNT : BrainType.NONE);
                arena.fill(team, type, 4, 16 * team, 0, 4, 12).fill(team, type.with(BOW), 3, 16 * team, 0, 4, 12);
            }
            while (arena.battle().outcome() == null) {
                if (arena.turn().team() != ai) {
                    arena.slotsOf(1 - ai).boxed().toList().forEach(slot -> rush(arena, slot));
                }
                if (arena.battle().outcome() == null) {
                    arena.nextTurn();
                }
            }
            wins += arena.battle().outcome().winners().contains(ai) ? 1 : 0;
        }
        assertThat(wins).isGreaterThanOrEqualTo(14);
    }

    private static void rush(Arena arena, int slot) {
        Units units = arena.units();
        int team = units.team[slot];
        List<Integer> ids = List.of(units.id[slot]);
        int enemy = arena.slotsOf(1 - team)
                .boxed()
                .min(Comparator.comparingDouble(other -> arena.distance(slot, other)))
                .orElse(Units.NOBODY);
        if (enemy == Units.NOBODY
                || arena.order(team, ids, Action.ATTACK, Point.NONE, units.id[enemy], null, false)
                        == Verdict.ACCEPTED) {
            return;
        }
        Reach reach = arena.battle().reach(team, ids.get(0), Point.NONE);
        long nearest = IntStream.range(0, reach.costs().size())
                .filter(cell -> reach.costs().get(cell) >= 0)
                .mapToObj(cell ->
                        Point.ofCell(reach.cellX() + cell % reach.width(), reach.cellY() + cell / reach.width()))
                .min(Comparator.comparingInt(place -> units.distanceTo(enemy, place)))
                .orElseThrow();
        arena.order(team, ids, Action.MOVE, nearest, 0, null, false);
        arena.order(team, ids, Action.ATTACK, Point.NONE, units.id[enemy], null, false);
    }
}
