package dev.warhost.sim.victory;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.GREEN;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Placement;
import java.util.List;
import org.junit.jupiter.api.Test;

class RefereeTest {
    private final Arena arena = Arena.open(16, 4)
            .put("red", RED, SOLDIER.with(BrainType.HUNT), 2, 2)
            .put("blue", BLUE, PEASANT, 6, 2);

    @Test
    void alliesWinTogetherAndDoNotFightEachOther() {
        arena.toTheDeath().sides(0, 1, 0).put("green", GREEN, PEASANT, 3, 3).run(200);

        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(RED, GREEN), Outcome.LAST_TEAM_STANDING));
        assertThat(arena.health("green")).isEqualTo(30);
    }

    @Test
    void withoutAVictoryRuleOnlyResigningEndsIt() {
        assertThat(arena.run(200).battle().outcome()).isNull();

        arena.step(commands -> commands.resign(RED));

        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(BLUE), Outcome.RESIGNED));
    }

    @Test
    void aTeamThatResignedDoesNotWinWithItsAlly() {
        arena.toTheDeath().sides(0, 1, 0).put("green", GREEN, PEASANT, 3, 3).step(commands -> commands.resign(GREEN));

        assertThat(arena.run(200).battle().outcome()).isEqualTo(new Outcome(List.of(RED), Outcome.LAST_TEAM_STANDING));
    }

    @Test
    void theTimeLimitIsADraw() {
        arena.toTheDeath().timeLimit(7).run(200);

        assertThat(arena.battle().tick()).isEqualTo(7);
        assertThat(arena.battle().outcome()).isEqualTo(new Outcome(List.of(), Outcome.TIME_LIMIT));
    }

    @Test
    void aFateOutlivesItsSlot() {
        Placement newcomer = arena.army(BLUE, PEASANT, new Placement.Area(0, 0, 4, 4, 1));
        arena.step(commands -> assertThat(commands.spawn(List.of(newcomer)))
                .as("a spawn into a full battle")
                .isFalse());
        arena.run(200)
                .step(commands -> assertThat(commands.spawn(List.of(newcomer))).isTrue());

        assertThat(arena.battle().fates())
                .extracting(fate -> fate.origin().ref(), Fate::health, Fate::kills, Fate::damageDealt)
                .containsExactly(tuple("red", 100, 1, 30L), tuple("blue", 0, 0, 0L));
    }
}
