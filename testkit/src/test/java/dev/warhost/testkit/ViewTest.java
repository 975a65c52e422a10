package dev.warhost.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.api.Effect;
import dev.warhost.api.Team;
import dev.warhost.api.Unit;
import dev.warhost.api.View;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The assertions run inside the rule, and one that fails ends the battle and so the test. */
class ViewTest {
    private static final String RULES = """
            include: standard
            map:
              width: 32
              height: 12
              props: [{kind: tree, at: [2.5, 2.5]}]
              cellEffects: [{kind: mud, at: [4.5, 6.5]}, {kind: mud, at: [30.5, 6.5]}]
            abilities: {zap: {range: 6, effects: [{plugin: mod}]}}
            statuses: {wet: {maxStacks: 3}}
            kinds:
              mage: {brain: none, abilities: [zap], sight: 6, energy: 9, power: 4}
              ogre: {brain: none, health: 70, armour: 2, energy: 9, statuses: [wet]}
            teams:
              - {name: red, units: [{kind: mage, at: [5.5, 5.5], ref: mage}, {kind: mage, at: [5.5, 8.5]}]}
              - {name: blue, units: [{kind: ogre, at: [7.5, 5.5], ref: ogre}, {kind: ogre, at: [29.5, 5.5], ref: hidden}]}
            """;

    @BothPacings
    void aSideKnowsOnlyWhatItSees(String pacing) {
        zap(pacing, hit -> {
            View view = hit.view();
            assertThat(view.units()).hasSize(3).isSortedAccordingTo(Comparator.comparingInt(Unit::id));
            assertThat(view.unitsWithin(5.5, 5.5, 128))
                    .map(unit -> List.of(unit.x(), unit.y()))
                    .containsExactly(List.of(5.5, 5.5), List.of(7.5, 5.5), List.of(5.5, 8.5));
            assertThat(List.of(view.sees(7.5, 5.5), view.sees(29.5, 5.5))).containsExactly(true, false);
            assertThat(view.cellEffect(4.5, 6.5)).contains("mud");
            assertThat(view.cellEffect(30.5, 6.5)).isEmpty();
            assertThat(List.of(hit.user().orElseThrow().energy(), hit.target().energy()))
                    .containsExactly(9, 0);
        });
    }

    @Test
    void withoutFogItSeesEveryone() {
        zap("fog: false\n", hit -> assertThat(hit.view().units()).hasSize(4));
    }

    @Test
    void anEnemyTeamsColumnReadsAsNothing() {
        TestBattle battle = zap("", hit -> {
            assertThat(hit.target().team().get(Mod.SCORE)).isZero();
            hit.add(hit.target().team(), Mod.SCORE, 5);
        });
        battle.unit("mage").use("zap", battle.unit("ogre"));
        assertThat(battle.get("blue", Mod.SCORE)).isEqualTo(10);
    }

    @Test
    void aUnitTellsItsFigures() {
        zap("", hit -> {
            Unit mage = hit.user().orElseThrow();
            Unit ogre = hit.target();
            assertThat(List.of(ogre.kind(), ogre.team().name(), ogre.ref().orElseThrow()))
                    .containsExactly("ogre", "blue", "ogre");
            assertThat(List.of(
                            ogre.health(),
                            ogre.maxHealth(),
                            ogre.armour(),
                            mage.power(),
                            ogre.stacks("wet"),
                            mage.stacks("wet")))
                    .containsExactly(70, 70, 2, 4, 1, 0);
            assertThat(List.of(mage.sight(), mage.distanceTo(ogre))).containsExactly(6.0, 2.0);
            assertThat(mage.isEnemyOf(ogre) && mage.team().isEnemyOf(hit.view().team("blue")))
                    .isTrue();
            assertThat(hit.view().teams()).extracting(Team::name).containsExactly("red", "blue");
        });
    }

    @Test
    void offTheMapThereIsNothing() {
        zap("", hit -> {
            View view = hit.view();
            assertThat(List.of(view.isWalkable(3.5, 2.5), view.isWalkable(2.5, 2.5)))
                    .containsExactly(true, false);
            for (double x : new double[] {-0.5, 32, 1e12, Double.NEGATIVE_INFINITY}) {
                assertThat(view.sees(x, 5)
                                || view.isWalkable(x, 5)
                                || view.cellEffect(x, 5).isPresent())
                        .isFalse();
                assertThat(view.unitsWithin(x, 5.5, 2)).isEmpty();
            }
            assertThat(view.unitsWithin(-0.5, 5.5, 6)).hasSize(1);
        });
    }

    private static TestBattle zap(String settings, Effect checks) {
        TestBattle battle = TestBattle.of(settings + RULES, Mod.effect(hit -> {
            checks.describe(hit);
            hit.pierce(1, 1);
        }));
        battle.unit("mage").use("zap", battle.unit("ogre"));
        assertThat(battle.unit("ogre").health()).isEqualTo(69);
        return battle;
    }
}
