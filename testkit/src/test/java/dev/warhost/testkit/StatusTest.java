package dev.warhost.testkit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.api.Blow;
import dev.warhost.api.Hit;
import dev.warhost.api.Status;
import java.util.List;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class StatusTest {
    private static final String RULES = """
            abilities: {club: {effects: [{damage: {min: 10, max: 20}}]}}
            statuses: {hex: {duration: 2 rounds, maxStacks: 3, plugin: mod}}
            kinds: {ogre: {armour: 2, abilities: [club]}}
            """;

    private TestBattle battle;
    private TestUnit red;
    private TestUnit blue;

    @BothPacings
    void itPulsesOnceAPeriodAndIsToldItsStacks(String pacing) {
        duel(pacing + RULES, new Status() {
            @Override
            public void pulse(Hit hit, int stacks) {
                assertThat(hit.user()).isEmpty();
                hit.pierce(10 + stacks, 10 + stacks);
            }
        });
        blue.afflict("hex");
        blue.afflict("hex");

        battle.passRounds(4);

        assertThat(List.of(blue.health(), blue.stacks("hex"))).containsExactly(100 - 2 * 12, 0);
    }

    @BothPacings
    void damageIsDealtThenTakenThenLessenedByArmour(String pacing) {
        duel(pacing + RULES, adjusting((stacks, damage) -> 2 * damage, (stacks, damage) -> damage - 3 * stacks));
        assertRange(8, 18);
        red.afflict("hex");
        assertRange(18, 38);
        blue.afflict("hex");
        blue.afflict("hex");
        assertRange(12, 32);

        red.use("club", blue);

        assertThat(100 - blue.health()).isBetween(12, 32);
    }

    @Test
    void aShieldStopsABlowAndNeverHeals() {
        duel(RULES, adjusting((stacks, damage) -> damage, (stacks, damage) -> damage - 50));
        blue.afflict("hex");
        assertRange(0, 0);
        red.use("club", blue);
        assertThat(blue.health()).isEqualTo(100);
    }

    @Test
    void aRangeThatIsTurnedRoundStaysARange() {
        duel(RULES, adjusting((stacks, damage) -> 40 - damage, (stacks, damage) -> damage));
        red.afflict("hex");
        assertRange(18, 28);
    }

    @Test
    void theDataOfAStatusStillCounts() {
        duel(
                RULES.replace("plugin: mod", "plugin: mod, effects: [{damage: 7, pierces: true}]"),
                adjusting((stacks, damage) -> 0, (stacks, damage) -> damage + 1));
        blue.afflict("hex");
        battle.passRounds(1);
        assertThat(blue.health()).isEqualTo(92);
    }

    private void assertRange(int min, int max) {
        TestPreview preview = red.preview("club", blue);
        assertThat(List.of(preview.minDamage(), preview.maxDamage())).containsExactly(min, max);
    }

    private void duel(String rules, Status status) {
        battle = TestBattle.of(rules, Mod.status(status));
        red = battle.place("red", "ogre", 5, 5);
        blue = battle.place("blue", "ogre", 6, 5);
    }

    private static Status adjusting(IntBinaryOperator dealt, IntBinaryOperator taken) {
        return new Status() {
            @Override
            public int damageDealt(Blow blow, int damage) {
                return dealt.applyAsInt(blow.stacks(), damage);
            }

            @Override
            public int damageTaken(Blow blow, int damage) {
                return taken.applyAsInt(blow.stacks(), damage);
            }
        };
    }
}
