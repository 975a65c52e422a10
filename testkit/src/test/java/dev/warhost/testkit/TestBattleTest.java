package dev.warhost.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TestBattleTest {
    private static final String RULES = """
            abilities:
              club: {chance: 0.75, effects: [{damage: 100}]}
              charm: {range: 9, effects: [{convert: true}]}
              mend: {targets: self, cooldown: 1h, effects: [{heal: 5}]}
            kinds: {ogre: {abilities: [club, charm, mend]}}
            """;

    @BothPacings
    void rulesInDataNeedNoPlugin(String pacing) {
        TestBattle battle = TestBattle.of(pacing + RULES);
        TestUnit red = battle.place("red", "ogre", 1, 1);
        TestUnit blue = battle.place("blue", "ogre", 2, 1);
        assertThat(red.preview("club", blue).chance()).isEqualTo(0.75);

        red.use("charm", blue);

        assertThat(blue.team()).isEqualTo("red");
    }

    @Test
    void anIncludedFileComesBeforeTheDefaults(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("rules.yaml"), RULES + "map: {rows: ['.#']}\n");
        TestBattle battle = TestBattle.of("include: '" + file + "'");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> battle.place("red", "ogre", 1, 0))
                .withMessage("nobody can stand on the cell (1, 0)");
    }

    @Test
    void turnsGoRound() {
        TestBattle battle = TestBattle.of("pacing: turns\n" + RULES);
        battle.place("red", "ogre", 1, 1);
        TestUnit blue = battle.place("blue", "ogre", 5, 1);
        assertThatIllegalStateException()
                .isThrownBy(() -> blue.moveTo(6, 1))
                .withMessage("the order is refused: not your turn");

        battle.endTurn();
        blue.moveTo(6, 1);
        battle.endTurn();

        assertThat(blue.x()).isEqualTo(6.5);
        assertThat(battle.round()).isEqualTo(2);
    }

    @Test
    void anOrderThatDoesNotEndFailsAndDoesNotHang() {
        TestUnit ogre = TestBattle.of(RULES).place("red", "ogre", 1, 1);
        ogre.use("mend", ogre);
        assertThatIllegalStateException()
                .isThrownBy(() -> ogre.use("mend", ogre))
                .withMessage("the order is not over after 600 s");
    }

    @Test
    void aMistakeInATestSaysWhatItIs() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> TestBattle.of("kinds: {ogre: {helth: 1}}"))
                .withMessageContaining("scenario:1: kinds.ogre.helth");
        TestBattle battle = TestBattle.of(RULES);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> battle.place("red", "imp", 1, 1))
                .withMessage("the scenario has no kind \"imp\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> battle.unit("hero"))
                .withMessage("no unit has the ref \"hero\"");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> battle.get("red", Mod.SCORE))
                .withMessageContaining("has the column \"score\"");
        assertThatIllegalStateException().isThrownBy(battle::endTurn).withMessage("a battle in real time has no turns");
        assertThatIllegalStateException()
                .isThrownBy(() -> battle.place("red", "ogre", 1, 1))
                .withMessageContaining("place every unit first");
    }
}
