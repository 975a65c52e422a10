package dev.warhost.sim.combat;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static dev.warhost.sim.Arena.SWORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Ailment;
import dev.warhost.sim.Arena;
import dev.warhost.sim.Move;
import dev.warhost.sim.When;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SquadsTest {
    private static final Arena.Type TRIO = SOLDIER.health(90).squad(3);

    /** Red has the turn, and "a" stands next to the enemy "b". */
    private static Arena duel(boolean inTurns, Arena.Type a, Arena.Type b) {
        Arena arena = Arena.open(8, 3).put("a", RED, a, 2.5, 1.5).put("b", BLUE, b, 3.5, 1.5);
        return inTurns ? arena.byTeam() : arena;
    }

    /** Returns the health that the use took from its target, having checked that the preview foretold it. */
    private static int strike(Arena arena, Ability ability, String target) {
        Preview.Hit foreseen =
                arena.run(20).preview("a", ability, target).hits().get(0);
        int before = arena.health(target);
        assertThat(arena.use("a", ability, target)).isEqualTo(Verdict.ACCEPTED);
        int lost = before - arena.health(target);
        assertThat(lost)
                .isBetween(foreseen.minDamage() - foreseen.maxHeal(), foreseen.maxDamage() - foreseen.minHeal());
        return lost;
    }

    private static Arena wounded(Arena arena, String ref, int damage) {
        arena.units().wound(arena.slot(ref), damage);
        return arena;
    }

    private static Effect heal(int amount) {
        return new Effect.Heal(new Amount(amount, amount, List.of()));
    }

    @ParameterizedTest
    @CsvSource({
        "90, 3, 90, 3",
        "90, 3, 61, 3",
        "90, 3, 60, 2",
        "90, 3, 1, 1",
        "90, 3, 0, 0",
        "100, 3, 67, 3",
        "100, 3, 66, 2",
        "1000000000, 32, 1000000000, 32"
    })
    void aMemberStandsWhileAnyOfItsShareIsLeft(int maxHealth, int size, int health, int members) {
        Arena arena = wounded(duel(false, SOLDIER.health(maxHealth).squad(size), SOLDIER), "a", maxHealth - health);
        assertThat(arena.units().members(arena.slot("a"))).isEqualTo(members);
    }

    @ParameterizedTest
    @CsvSource({"false, 0, 21", "false, 30, 14", "false, 89, 7", "true, 0, 21", "true, 30, 14", "true, 89, 7"})
    void eachMemberStrikesAndArmourMeetsEachBlow(boolean inTurns, int wound, int dealt) {
        assertThat(strike(wounded(duel(inTurns, TRIO, SOLDIER.armour(3)), "a", wound), SWORD, "b"))
                .isEqualTo(dealt);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSingleBlowLandsOnceAndRunsOnIntoTheNextMember(boolean inTurns) {
        Ability maul = Arena.ability(1.5, 10, 45);
        Arena arena = duel(inTurns, SOLDIER.with(maul), TRIO);
        assertThat(strike(arena, maul, "b")).isEqualTo(45);
        assertThat(arena.units().members(arena.slot("b"))).isEqualTo(2);
        assertThat(arena.logged(Events.Type.DIED)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"false, 1, 0, 9", "false, 1, 30, 6", "false, 2, 0, 18", "true, 1, 0, 9", "true, 2, 30, 12"})
    void anAreaStrikesEveryMemberThatStands(boolean inTurns, int throwers, int wound, int dealt) {
        Ability bomb = Move.of(Effect.Damage.between(4, 4)).range(3).circle(0.5).done();
        Arena arena = duel(inTurns, SOLDIER.with(bomb).squad(throwers), TRIO.armour(1));
        assertThat(strike(wounded(arena, "b", wound), bomb, "b")).isEqualTo(dealt);
    }

    @Test
    void aStatusPulsesOnEveryMemberHoweverManyGaveIt() {
        Ability bite = Move.of(new Effect.Afflict(0, 0)).range(1.5).manual().done();
        Arena arena = duel(false, SOLDIER.with(bite).squad(5), TRIO)
                .statuses(Ailment.lasting(10)
                        .every(10, Effect.Damage.between(2, 2))
                        .done());
        strike(arena, bite, "b");
        assertThat(arena.run(20).health("b")).isEqualTo(84);
    }

    @ParameterizedTest
    @CsvSource({"false, 10, 90", "false, 30, 60", "false, 45, 60", "true, 10, 90", "true, 89, 30"})
    void healingRaisesNoFallenMember(boolean inTurns, int wound, int healedTo) {
        Ability mend = Move.of(heal(100)).targets(Targets.ANYONE).range(2).done();
        Arena arena = wounded(duel(inTurns, SOLDIER.with(mend), TRIO), "b", wound);
        strike(arena, mend, "b");
        assertThat(arena.health("b")).isEqualTo(healedTo);
    }

    @Test
    void aPreviewPromisesNoHealingToAMemberThatTheSameUseMayKill() {
        Ability surgery =
                Move.of(Effect.Damage.between(5, 5), heal(20)).range(2).done();
        Arena arena = wounded(duel(true, SOLDIER.with(surgery), TRIO), "b", 25);
        assertThat(strike(arena, surgery, "b")).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"HEALTH, 50", "MAX_HEALTH, 60", "MISSING_HEALTH, 10", "POWER, 14"})
    void aShareOfAFigureIsThatOfOneMember(Amount.Figure figure, int dealt) {
        Ability leap = Move.of(new Effect.Damage(new Amount(0, 0, List.of(new Amount.Share(figure, 100))), true))
                .range(2)
                .done();
        Arena arena = duel(true, TRIO.with(leap).with(new Prowess(7, 0, 1, 4, 0, 0, 0)), SOLDIER);
        assertThat(strike(wounded(arena, "a", 40), leap, "b")).isEqualTo(dealt);
    }

    @Test
    void theLargestAmountsDoNotOverflow() {
        Ability doom = Move.of(Effect.Damage.between(Figures.MAX_HEALTH, Figures.MAX_HEALTH))
                .range(3)
                .circle(0.5)
                .done();
        Arena.Type host = SOLDIER.health(Figures.MAX_HEALTH).with(doom).squad(32);
        assertThat(strike(duel(true, host, host), doom, "b")).isEqualTo(Figures.MAX_HEALTH);
    }

    @Test
    void inRealTimeAFallingMemberStillStrikesSoEqualSquadsStayEqual() {
        Arena arena = duel(
                        false,
                        TRIO.with(BrainType.GUARD).thinkingEvery(1),
                        TRIO.with(BrainType.GUARD).thinkingEvery(1))
                .run(200);
        for (String ref : List.of("a", "b")) {
            assertThat(arena.logged(Events.Type.HIT))
                    .filteredOn(hit -> hit.subject() == arena.id(ref))
                    .extracting(Arena.Logged::damage)
                    .containsExactly(30, 20, 20, 10, 10);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void onlyTheSurvivorsStrikeBack(boolean inTurns) {
        Trigger riposte = When.on(Trigger.On.HIT).atOther().then(Effect.Damage.between(5, 5));
        Arena arena = duel(inTurns, TRIO, TRIO.with(riposte));
        strike(arena, SWORD, "b");
        assertThat(arena.health("a")).isEqualTo(80);
    }

    @Test
    void aDeathTriggerFiresOnceWithTheLastMember() {
        Ability maul = Arena.ability(1.5, 10, 90);
        Trigger burst = When.on(Trigger.On.DEATH).atOther().then(Effect.Damage.between(5, 5));
        Arena arena = duel(false, SOLDIER.with(maul), TRIO.with(burst));
        strike(arena, maul, "b");
        assertThat(arena.health("a")).isEqualTo(95);
    }
}
