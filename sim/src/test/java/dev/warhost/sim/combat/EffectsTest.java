package dev.warhost.sim.combat;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.SWORD;
import static dev.warhost.sim.Arena.point;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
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
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Counters;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each test runs in real time and in turn play. */
class EffectsTest {
    private static final Effect TEN = Effect.Damage.between(10, 10);

    private static Arena paced(Arena arena, boolean inTurns) {
        return inTurns ? arena.byTeam() : arena;
    }

    private static List<String> struck(Arena arena, Preview preview) {
        return preview.hits().stream()
                .map(hit -> arena.units().origin(arena.units().slotOf(hit.id())).ref())
                .toList();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLineStrikesAlongItsLengthAndStopsAtAWall(boolean inTurns) {
        Ability lance = Move.of(TEN)
                .range(8)
                .shape(new Shape(Shape.Form.LINE, Fixed.CELL))
                .manual()
                .done();
        Arena arena = paced(Arena.of(".....#...", "........."), inTurns)
                .put("a", RED, SOLDIER.with(lance), 1.5, 0.5)
                .put("behind", BLUE, SOLDIER, 0.5, 0.5)
                .put("near", BLUE, SOLDIER, 2.5, 0.5)
                .put("far", BLUE, SOLDIER, 4.5, 0.5)
                .put("beside", BLUE, SOLDIER, 3.5, 1.5)
                .put("walled", BLUE, SOLDIER, 7.5, 0.5);
        arena.aim("a", lance, 2.5, 0.5);
        assertThat(Stream.of("behind", "near", "far", "beside", "walled").map(arena::health))
                .containsExactly(100, 90, 90, 100, 100);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aConeStrikesWithinItsOpening(boolean inTurns) {
        Ability breath = Move.of(TEN)
                .range(4)
                .shape(new Shape(Shape.Form.CONE, 60))
                .manual()
                .done();
        Arena arena = paced(Arena.open(9, 9), inTurns)
                .put("a", RED, SOLDIER.with(breath), 0.5, 4.5)
                .put("ahead", BLUE, SOLDIER, 2.5, 4.5)
                .put("within", BLUE, SOLDIER, 3.5, 5.5)
                .put("wide", BLUE, SOLDIER, 2.5, 6.5)
                .put("beyond", BLUE, SOLDIER, 5.5, 4.5);
        assertThat(struck(arena, arena.preview("a", breath, 8.5, 4.5))).containsExactlyInAnyOrder("ahead", "within");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void damageScalesWithTheAttackerAndIsLessenedByGroundAndArmour(boolean inTurns) {
        Ability smite = Move.of(new Effect.Damage(
                        new Amount(10, 20, List.of(new Amount.Share(Amount.Figure.POWER, 50))), false))
                .done();
        Terrain hill = new Terrain(
                2, 1, List.of(Ground.OPEN, new Ground("hill", true, false, 100, 50, 0, Ground.Fuel.NONE)), new byte[] {
                    0, 1
                });
        Arena arena = paced(new Arena(hill), inTurns)
                .put("a", RED, SOLDIER.with(smite).with(new Prowess(40, 0, 1, 4, 0, 0, 0)), 0.5, 0.5)
                .put("b", BLUE, SOLDIER.armour(3), 1.5, 0.5);
        assertThat(arena.preview("a", smite, "b").hits())
                .containsExactly(new Preview.Hit(
                        arena.id("b"), 12, 17, Ability.CERTAIN, List.of(), 0, 0, Point.NONE, List.of()));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void coverCountsOnlyAgainstShotsFromBeyondIt(boolean inTurns) {
        Arena arena = paced(
                Plot.arena(Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)), List.of(), "...R....."),
                inTurns);
        Ability lob = Move.of(TEN).range(9).lobbed().done();
        arena.put("west", RED, SOLDIER.with(lob), 0.5, 0.5)
                .put("east", RED, SOLDIER.with(lob), 8.5, 0.5)
                .put("b", BLUE, SOLDIER.with(new Prowess(0, 2000, 1, 4, 0, 0, 0)), 4.5, 0.5);
        assertThat(Stream.of("west", "east")
                        .map(ref -> arena.preview(ref, lob, "b").hits().get(0).chance()))
                .containsExactly(6000, 8000);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPushStopsBeforeAWallAndLandsWherePreviewed(boolean inTurns) {
        Ability shove = Move.of(new Effect.Push(5)).manual().done();
        Arena arena = paced(Arena.of("....#.."), inTurns)
                .put("a", RED, SOLDIER.with(shove), 0.5, 0.5)
                .put("b", BLUE, SOLDIER, 1.5, 0.5);
        long foreseen = arena.preview("a", shove, "b").hits().get(0).pushTo();
        arena.use("a", shove, "b");
        assertThat(arena.position("b")).isEqualTo(foreseen).isEqualTo(point(3.5, 0.5));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aUnitPushedIntoFireBurns(boolean inTurns) {
        Ability shove = Move.of(new Effect.Push(1)).manual().done();
        Arena arena = paced(
                        Plot.arena(
                                Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)),
                                List.of(new Setting.Patch(Plot.BONFIRE, 2, 0, 1, 1)),
                                "...."),
                        inTurns)
                .put("a", RED, SOLDIER.with(shove), 0.5, 0.5)
                .put("b", BLUE, SOLDIER, 1.5, 0.5);
        arena.use("a", shove, "b");
        assertThat(arena.health("b")).isEqualTo(90);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void summonsStopAtTheCapacityAndAreCounted(boolean inTurns) {
        Arena arena = paced(Arena.open(9, 9), inTurns).spareSlots(2);
        Ability call = Move.of(new Effect.Summon(arena.kind(PEASANT), 3, Effect.OWN_TEAM))
                .range(4)
                .manual()
                .done();
        arena.put("a", RED, SOLDIER.with(call), 1.5, 1.5).aim("a", call, 4.5, 1.5);
        assertThat(arena.slotsOf(RED)).hasSize(3);
        assertThat(arena.battle().counters().droppedSummons).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aConvertedUnitObeysAndSeesForItsNewTeamAtOnce(boolean inTurns) {
        Ability charm =
                Move.of(new Effect.Convert(Effect.OWN_TEAM)).range(8).manual().done();
        Arena arena = paced(Arena.open(30, 1), inTurns)
                .fog()
                .put("a", RED, SOLDIER.with(charm), 0.5, 0.5)
                .put("b", BLUE, SOLDIER, 7.5, 0.5)
                .put("behind", BLUE, SOLDIER, 14.5, 0.5);
        arena.use("a", charm, "b");
        assertThat(arena.battle().fog().seesUnit(RED, arena.slot("behind"))).isTrue();
        assertThat(arena.battle().fog().seesUnit(BLUE, arena.slot("a"))).isFalse();
        assertThat(arena.order(BLUE, List.of(arena.id("b")), Action.STOP, Point.NONE, 0, null, false))
                .isEqualTo(Verdict.NOT_YOURS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anAbilityIsRefusedForATargetThatItIsNotFor(boolean inTurns) {
        Arena arena = paced(Arena.open(4, 4), inTurns);
        Ability slay = Move.of(TEN)
                .targets(new Targets(true, false, false, List.of(arena.kind(PEASANT)), Status.NONE, Status.NONE))
                .done();
        arena.put("a", RED, SOLDIER.with(slay), 1.5, 1.5)
                .put("friend", RED, PEASANT, 0.5, 1.5)
                .put("soldier", BLUE, SOLDIER, 2.5, 1.5)
                .put("peasant", BLUE, PEASANT, 1.5, 2.5);
        assertThat(Stream.of("friend", "soldier", "peasant").map(ref -> arena.use("a", slay, ref)))
                .containsExactly(Verdict.FRIENDLY_TARGET, Verdict.WRONG_TARGET, Verdict.ACCEPTED);
        assertThat(arena.aim("a", slay, 3, 3)).isEqualTo(Verdict.NEEDS_TARGET);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSingleBlowCanFellATree(boolean inTurns) {
        Ability axe = Move.of(Effect.Damage.between(40, 40)).done();
        Arena arena = paced(
                        Plot.arena(Plot.climate(new Climate.Spell(Plot.CLEAR, Status.LASTING)), List.of(), ".T."),
                        inTurns)
                .put("a", RED, SOLDIER.with(axe), 0.5, 0.5);
        arena.aim("a", axe, 1.5, 0.5);
        arena.run(2).send("a", Action.MOVE, 2.5, 0.5);
        assertThat(arena.run(40).distance("a", 2.5, 0.5)).isLessThan(0.1);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPreviewLeavesOutTheHiddenAndSaysWhatIsInTheWay(boolean inTurns) {
        Ability mortar = Arena.blast(9, 4, false);
        Arena arena = paced(Arena.open(30, 1), inTurns)
                .fog()
                .put("a", RED, SOLDIER.with(mortar), 0.5, 0.5)
                .put("seen", BLUE, SOLDIER, 7.5, 0.5)
                .put("hidden", BLUE, SOLDIER, 11.5, 0.5);
        assertThat(struck(arena, arena.preview("a", mortar, 9.5, 0.5))).containsExactly("seen");
        assertThat(arena.preview("a", mortar, 10.5, 0.5).obstacle()).isEqualTo(Verdict.OUT_OF_RANGE);
        assertThat(arena.preview("a", mortar, "hidden").verdict()).isEqualTo(Verdict.UNKNOWN_TARGET);
        arena.aim("a", mortar, 9.5, 0.5);
        assertThat(arena.health("hidden")).isEqualTo(50);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRepeatedPreviewIsAHitUntilTheStateChanges(boolean inTurns) {
        Arena arena = paced(Arena.open(4, 1), inTurns)
                .put("a", RED, SOLDIER, 0.5, 0.5)
                .put("b", BLUE, SOLDIER.health(15), 1.5, 0.5);
        Counters counters = arena.battle().counters();
        assertThat(arena.preview("a", SWORD, "b")).isEqualTo(arena.run(30).preview("a", SWORD, "b"));
        arena.attack("a", "b");
        assertThat(arena.preview("a", SWORD, "b").hits().get(0).maxDamage()).isEqualTo(5);
        assertThat(List.of(counters.previewHits, counters.previewMisses)).containsExactly(1L, 2L);
    }

    @Test
    void aCachedPreviewStillSaysWhenACooldownIsOver() {
        Arena arena = Arena.open(4, 1).put("a", RED, SOLDIER, 0.5, 0.5).put("b", BLUE, SOLDIER, 1.5, 0.5);
        arena.use("a", SWORD, "b");
        assertThat(arena.run(2).preview("a", SWORD, "b").obstacle()).isEqualTo(Verdict.NOT_READY);
        assertThat(arena.run(10).preview("a", SWORD, "b").obstacle()).isEqualTo(Verdict.ACCEPTED);
        assertThat(arena.battle().counters().previewHits).isEqualTo(1);
    }

    @Test
    void aFullCacheOfPreviewsStartsAgain() {
        Ability blast = Arena.blast(9, 1, false);
        Arena arena = Arena.open(9, 1).put("a", RED, SOLDIER.with(blast), 0.5, 0.5);
        Counters counters = arena.battle().counters();
        IntStream.range(0, 4096).forEach(step -> arena.preview("a", blast, step / 1024.0, 0.5));
        arena.preview("a", blast, 0, 0.5);
        assertThat(counters.previewHits).isEqualTo(1);
        arena.preview("a", blast, 8, 0.5);
        arena.preview("a", blast, 0, 0.5);
        assertThat(counters.previewHits).isEqualTo(1);
    }

    @Test
    void aPreviewPromisesNothingAfterACertainKill() {
        Ability smash = Move.of(Effect.Damage.between(30, 40), new Effect.Afflict(0, 0), new Effect.Push(1))
                .done();
        Arena arena = Arena.open(4, 1)
                .statuses(Ailment.lasting(9).done())
                .put("a", RED, SOLDIER.with(smash), 0.5, 0.5)
                .put("b", BLUE, PEASANT, 1.5, 0.5);
        assertThat(arena.preview("a", smash, "b").hits())
                .containsExactly(new Preview.Hit(
                        arena.id("b"), 30, 30, Ability.CERTAIN, List.of(), 0, 0, Point.NONE, List.of()));
    }

    @Test
    void eachSideHasItsOwnRoomAndASummonWithNoneIsRefused() {
        Arena arena = Arena.open(9, 9).byTeam().spareSlots(2);
        Ability call = Move.of(new Effect.Summon(arena.kind(PEASANT), 9, Effect.OWN_TEAM))
                .range(4)
                .manual()
                .done();
        arena.put("a", RED, SOLDIER.with(call), 1, 1)
                .put("b", BLUE, SOLDIER.with(call), 7, 7)
                .aim("a", call, 2, 2);
        arena.nextTurn().aim("b", call, 6, 6);
        assertThat(arena.slotsOf(BLUE)).hasSize(3);
        assertThat(arena.nextTurn().aim("a", call, 2, 2)).isEqualTo(Verdict.NO_ROOM);
    }

    @Test
    void energyAndHealthArePaidAndEnergyComesBack() {
        Ability hex = Move.of(TEN).cost(new Cost(1, 0, 6, 20)).manual().done();
        Arena arena = Arena.open(4, 1)
                .put("a", RED, SOLDIER.with(hex).with(new Prowess(0, 0, 1, 4, 0, 10, 6)), 0.5, 0.5)
                .put("b", BLUE, SOLDIER, 1.5, 0.5);
        arena.use("a", hex, "b");
        assertThat(arena.health("a")).isEqualTo(80);
        assertThat(arena.preview("a", hex, "b").obstacle()).isEqualTo(Verdict.CANNOT_AFFORD);
        assertThat(arena.run(ROUND).battle().reserves().energy(arena.slot("a"))).isEqualTo(10);
    }

    @Test
    void inRealTimeAHealerTendsTheMostHurtByItself() {
        Ability mend = Move.of(new Effect.Heal(new Amount(50, 50, List.of())))
                .range(4)
                .cooldown(1000)
                .targets(Targets.of(false, true, true))
                .done();
        Ability cut = Move.of(Effect.Damage.between(30, 30)).manual().done();
        Arena arena = Arena.open(9, 1)
                .put("healer", RED, SOLDIER.with(mend).with(BrainType.GUARD), 0.5, 0.5)
                .put("whole", RED, SOLDIER, 1.5, 0.5)
                .put("hurt", RED, SOLDIER, 3.5, 0.5)
                .put("enemy", BLUE, SOLDIER.with(cut), 4.5, 0.5)
                .run(20);
        arena.use("enemy", cut, "hurt");
        assertThat(arena.run(10).health("hurt")).isEqualTo(100);
        assertThat(arena.logged(Events.Type.HEALED)).hasSize(1);
    }

    @Test
    void inRealTimeAnAttackerTurnsToItsOtherWeaponWhenTooClose() {
        Ability longbow = Move.of(Effect.Damage.between(1, 1))
                .range(8)
                .minRange(3)
                .cooldown(10)
                .done();
        Arena arena = Arena.open(9, 1)
                .put("a", RED, SOLDIER.with(longbow, SWORD), 0.5, 0.5)
                .put("b", BLUE, SOLDIER, 2.9, 0.5);
        arena.attack("a", "b");
        assertThat(arena.run(12).health("b")).isEqualTo(90);
    }
}
