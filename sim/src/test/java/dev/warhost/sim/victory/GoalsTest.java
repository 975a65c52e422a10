package dev.warhost.sim.victory;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.GREEN;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.ROUND;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.Commands;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.state.GameTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoalsTest {
    private static final List<Zone> HILLS = List.of(new Zone("west", 0, 0, 3, 3), new Zone("east", 17, 0, 3, 3));

    private static Arena with(Goal goal, boolean inTurns) {
        Arena arena = Arena.open(20, 9).script(new Script(HILLS, List.of(), List.of(goal)));
        return inTurns ? arena.byTeam() : arena;
    }

    private static Arena playOn(Arena arena) {
        arena.step(Commands::autoplay);
        return arena.run(10 * ROUND);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void alliesWinByHoldingEnoughZonesBetweenThem(boolean inTurns) {
        Arena arena = playOn(with(new Goal.Hold(List.of(0, 1), 2, 2 * ROUND, Trigger.ANY_TEAM), inTurns)
                .sides(0, 1, 0)
                .put("red", RED, SOLDIER, 1, 1)
                .put("green", GREEN, SOLDIER, 18, 1)
                .put("blue", BLUE, SOLDIER, 9, 8));
        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(RED, GREEN), Outcome.ZONES_HELD));
        assertThat(arena.battle().time().round()).isEqualTo(3);
    }

    @Test
    void anEnemyInTheZoneStartsTheCountAgain() {
        Arena arena = with(new Goal.Hold(List.of(0), 1, ROUND, Trigger.ANY_TEAM), false)
                .put("red", RED, SOLDIER, 0.5, 0.5)
                .put("blue", BLUE, SOLDIER, 4, 2)
                .run(50);
        int version = arena.battle().objectivesVersion();
        assertThat(arena.battle().objectives().get(0).holder()).isEqualTo(RED);
        arena.send("blue", Action.MOVE, 2, 2);
        assertThat(arena.run(ROUND).battle().objectives().get(0))
                .extracting(Objective::zoneHolders, Objective::until)
                .containsExactly(List.of(Objective.NO_TEAM), GameTime.NEVER);
        assertThat(arena.battle().objectivesVersion()).isNotEqualTo(version);
        arena.send("blue", Action.MOVE, 9, 2);
        assertThat(arena.run(ROUND).battle().outcome()).isNull();
        assertThat(arena.run(20).battle().outcome().winners()).containsExactly(RED);
    }

    @Test
    void inRealTimeHuntersWithNothingToFightGoToTheZoneAndStay() {
        Arena arena = with(new Goal.Hold(List.of(1), 1, ROUND, Trigger.ANY_TEAM), false)
                .fog()
                .put("red", RED, SOLDIER.sight(1).with(BrainType.HUNT), 9, 8)
                .put("blue", BLUE, SOLDIER, 0, 8);
        assertThat(arena.run(2 * ROUND).battle().outcome()).isEqualTo(new Outcome(List.of(RED), Outcome.ZONES_HELD));
    }

    @Test
    void aZoneThatIsOneTeamsGoalWinsNothingForAnother() {
        Arena arena = with(new Goal.Hold(List.of(0), 1, 10, BLUE), false).put("red", RED, SOLDIER, 1, 1);
        assertThat(arena.run(50).battle().outcome()).isNull();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void survivingWinsBeforeATimeLimitOfTheSameLength(boolean inTurns) {
        Arena arena = playOn(with(new Goal.Survive(BLUE, 3 * ROUND), inTurns)
                .timeLimit(3 * ROUND)
                .put("red", RED, SOLDIER, 1, 1)
                .put("blue", BLUE, SOLDIER, 9, 8));
        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(BLUE), Outcome.SURVIVED));
        assertThat(arena.battle().time().now()).isEqualTo(3 * ROUND);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTeamIsOutWithItsLeader(boolean inTurns) {
        Arena arena = with(new Goal.Leader(BLUE, "king"), inTurns)
                .put("red", RED, SOLDIER, 5.5, 5.5)
                .put("king", BLUE, SOLDIER.health(10), 6.5, 5.5)
                .put("guard", BLUE, SOLDIER, 9, 8);
        arena.attack("red", "king");
        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(RED), Outcome.LEADER_KILLED));
    }

    @Test
    void aBackendsDecreeComesBeforeTheRules() {
        Arena arena = Arena.open(4, 4).put("red", RED, SOLDIER, 1, 1);
        arena.step(commands -> {
            commands.end(List.of(BLUE), "ransom paid");
            commands.resign(BLUE);
        });
        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(BLUE), "ransom paid"));
    }
}
