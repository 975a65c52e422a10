package dev.warhost.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.api.Ruling;
import dev.warhost.api.Team;
import dev.warhost.api.VictoryRule;
import dev.warhost.sim.Commands;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class VictoryTest {
    private static final String RULES = """
            kinds: {scout: {sight: 2}}
            goals: [{plugin: mod}]
            teams: [{name: red, alliance: west}, {name: pink, alliance: west}, {name: blue}]
            """;

    private TestBattle battle;
    private TestUnit scout;

    @BothPacings
    void aTeamWinsWithItsAlliesForTheRulesName(String pacing) {
        race(
                pacing,
                ruling -> ruling.view().units().stream()
                        .filter(unit -> unit.x() > 3 && unit.x() < 10)
                        .forEach(unit -> ruling.win(unit.team())));
        scout.moveTo(2, 1);
        assertThat(battle.reason()).isEmpty();

        scout.moveTo(4, 1);

        assertThat(battle.reason()).contains("mod");
        assertThat(battle.winners()).containsExactly("red", "pink");
    }

    @BothPacings
    void itSeesEverythingAndCanCallADraw(String pacing) {
        race(pacing, ruling -> {
            if (ruling.view().units().size() == 2 && ruling.view().round() == 3) {
                ruling.draw();
            }
        });
        battle.passRounds(9);
        assertThat(battle.round()).isEqualTo(3);
        assertThat(battle.reason()).contains("mod");
        assertThat(battle.winners()).isEmpty();
    }

    @Test
    void inRealTimeItIsAskedOnEveryTick() {
        race("", VictoryTest::count);
        battle.pass(Duration.ofSeconds(2));
        assertThat(battle.get("blue", Mod.SCORE)).isEqualTo(40);
    }

    @Test
    void howLongAPlayerThinksChangesNothing() {
        race("pacing: turns\n", VictoryTest::count);
        scout.moveTo(2, 1);
        for (int tick = 0; tick < 50; tick++) {
            battle.driver().command(Commands.Source.NONE);
        }
        assertThat(battle.get("blue", Mod.SCORE)).isEqualTo(1);

        scout.moveTo(3, 1);

        assertThat(battle.get("blue", Mod.SCORE)).isEqualTo(2);
    }

    private static void count(Ruling ruling) {
        Team blue = ruling.view().team("blue");
        ruling.set(blue, Mod.SCORE, blue.get(Mod.SCORE) + 1);
    }

    private void race(String pacing, VictoryRule rule) {
        battle = TestBattle.of(pacing + RULES, Mod.victory(rule));
        scout = battle.place("red", "scout", 1, 1);
        battle.place("blue", "scout", 30, 30);
    }
}
