package dev.warhost.sim.combat;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.BOW;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.Move;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.victory.Outcome;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CombatTest {
    @ParameterizedTest
    @CsvSource({"0, 10", "4, 6", "10, 1", "99, 1"})
    void armourIsTakenOffEachHitWhichStillDoesOne(int armour, int damage) {
        Arena arena = Arena.open(8, 4).put("a", RED, SOLDIER, 1, 1).put("b", BLUE, SOLDIER.armour(armour), 2, 1);

        arena.attack("a", "b");

        assertThat(arena.health("b")).isEqualTo(100 - damage);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7})
    void blowsComeACooldownApartEvenWhenTheOrderIsRepeated(int cooldown) {
        Arena arena = Arena.open(8, 4)
                .put("a", RED, SOLDIER.with(Arena.ability(1.5, cooldown, 10)), 1, 1)
                .put("b", BLUE, PEASANT, 2, 1);

        while (arena.health("b") > 0) {
            arena.attack("a", "b");
        }

        assertThat(arena.logged(Events.Type.HIT))
                .extracting(Arena.Logged::tick)
                .containsExactly(1, 1 + cooldown, 1 + 2 * cooldown);
    }

    @Test
    void hitsFollowTheirChanceAndDamageItsRange() {
        Ability sling = Move.of(Effect.Damage.between(3, 5))
                .range(2)
                .cooldown(1)
                .chance(3000)
                .done();
        Arena arena =
                Arena.open(8, 4).put("a", RED, SOLDIER.with(sling), 1, 1).put("b", BLUE, PEASANT.health(99_999), 2, 1);

        arena.attack("a", "b");
        arena.run(1999);

        List<Arena.Logged> hits = arena.logged(Events.Type.HIT);
        assertThat(hits)
                .hasSizeBetween(540, 660)
                .extracting(Arena.Logged::damage)
                .containsOnly(3, 4, 5);
        assertThat(arena.logged(Events.Type.MISS)).hasSize(2000 - hits.size());
    }

    @Test
    void anArcherShootsOverWaterFromWhereItStands() {
        Arena arena =
                Arena.of("..~~..").put("a", RED, SOLDIER.with(BOW), 0.5, 0.5).put("b", BLUE, PEASANT, 5.5, 0.5);

        arena.attack("a", "b");
        arena.run(60);

        assertThat(arena.health("b")).isZero();
        assertThat(arena.distance("a", 0.5, 0.5)).isZero();
    }

    @Test
    void anArcherWalksUntilTheWallIsOutOfItsWay() {
        Arena arena = Arena.of("...#...", "...#...", "...#...", ".......")
                .put("a", RED, SOLDIER.with(BOW), 1.5, 0.5)
                .put("b", BLUE, PEASANT, 5.5, 0.5);

        arena.attack("a", "b");
        assertThat(arena.run(10).health("b")).isEqualTo(30);
        assertThat(arena.run(100).health("b")).isZero();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBlastStrikesItsCircleButNotThroughWalls(boolean friendlyFire) {
        Ability blast = Arena.blast(10, 2.5, friendlyFire);
        Arena arena = Arena.of("...#........", "...#......#.", "...#........")
                .put("lobber", RED, SOLDIER.with(blast), 0.5, 1.5)
                .put("friend", RED, SOLDIER, 8.5, 0.5)
                .put("inside", BLUE, SOLDIER, 7.1, 1.5)
                .put("outside", BLUE, SOLDIER, 6.5, 0.5)
                .put("sheltered", BLUE, SOLDIER, 11.5, 1.5);

        assertThat(arena.aim("lobber", blast, 9.5, 1.5)).isEqualTo(Verdict.ACCEPTED);

        assertThat(Stream.of("friend", "inside", "outside", "sheltered").map(arena::health))
                .containsExactly(friendlyFire ? 50 : 100, 50, 100, 100);
        assertThat(arena.endings("lobber")).containsExactly(OrderEnding.DONE);
    }

    @Test
    void equalDuellistsKillEachOther() {
        Arena.Type duellist = SOLDIER.with(BrainType.GUARD).thinkingEvery(1);
        Arena arena = Arena.open(8, 4)
                .toTheDeath()
                .put("a", RED, duellist, 1, 1)
                .put("b", BLUE, duellist, 2, 1)
                .run(200);

        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(), Outcome.LAST_TEAM_STANDING));
    }

    @Test
    void theWorkOfMassDeathGrowsLinearly() {
        assertThat(workOfKilling(2000)).isLessThan(5 * workOfKilling(500));
    }

    private static long workOfKilling(int victims) {
        Ability blast = Arena.blast(100, 32, false);
        int side = (int) Math.ceil(Math.sqrt(victims));
        Arena arena = Arena.open(120, 60)
                .fog()
                .put("mage", RED, SOLDIER.with(blast), 119, 1)
                .fill(BLUE, PEASANT.with(BrainType.GUARD), victims, 0, 0, side, side);

        arena.aim("mage", blast, side / 2.0 + 0.01, side / 2.0);
        arena.run(40);

        assertThat(arena.logged(Events.Type.DIED))
                .hasSize(victims)
                .extracting(Arena.Logged::tick)
                .containsOnly(arena.log.get(0).tick());
        Counters counters = arena.battle().counters();
        return arena.log.size()
                + counters.thinks
                + counters.unitSteps
                + counters.separationChecks
                + counters.distanceChecks
                + counters.shadowCasts;
    }
}
