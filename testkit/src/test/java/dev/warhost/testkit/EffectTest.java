package dev.warhost.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.api.Effect;
import dev.warhost.api.Hit;
import dev.warhost.api.Plugin;
import dev.warhost.api.Registry;
import dev.warhost.api.Unit;
import dev.warhost.api.UnitColumn;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EffectTest {
    private static final String RULES = """
            abilities:
              zap: {range: 6, cooldown: 0s, effects: [{plugin: mod}]}
              wild: {range: 6, cooldown: 0s, chance: 0.5, effects: [{plugin: mod}]}
              blast: {range: 6, shape: circle, radius: 2, effects: [{plugin: mod}]}
            statuses: {wet: {duration: 3 rounds}, dry: {}}
            kinds:
              mage: {abilities: [zap, wild, blast], actions: 16, sight: 6, energy: 9}
              ogre: {armour: 2, energy: 9, statuses: [dry]}
            """;

    private TestBattle battle;
    private TestUnit mage;
    private TestUnit ogre;

    @BothPacings
    void everyVerbShowsInThePreviewAndThenHappens(String pacing) {
        duel(pacing, hit -> {
            hit.damage(12, 12);
            hit.pierce(5, 5);
            hit.heal(3, 3);
            hit.energize(-4);
            hit.afflict("wet");
            hit.cure("dry");
            hit.push(2);
        });
        TestPreview preview = mage.preview("zap", ogre);
        assertThat(List.of(preview.minDamage(), preview.maxDamage(), preview.maxHeal()))
                .containsExactly(15, 15, 3);
        assertThat(preview.statuses()).containsExactly("wet");

        mage.use("zap", ogre);

        assertThat(List.of(ogre.health(), ogre.energy(), ogre.stacks("wet"), ogre.stacks("dry")))
                .containsExactly(88, 5, 1, 0);
        assertThat(ogre.x()).isEqualTo(9.5);
    }

    @BothPacings
    void anOutcomeLiesWithinItsPreviewAndOnlyAHitWrites(String pacing) {
        duel(pacing, hit -> {
            int marks = hit.target().get(Mod.MARKS);
            hit.pierce(1 + marks, 3 + marks);
            hit.add(hit.target(), Mod.MARKS, 1);
        });
        int hits = 0;
        for (int i = 0; i < 10; i++) {
            long hash = battle.hash();
            TestPreview preview = mage.preview("wild", ogre);
            assertThat(battle.hash()).isEqualTo(hash);
            assertThat(preview.minDamage()).isEqualTo(1 + hits);
            int before = ogre.health();

            mage.use("wild", ogre);

            if (ogre.health() < before) {
                assertThat(before - ogre.health()).isBetween(preview.minDamage(), preview.maxDamage());
                hits++;
            }
            assertThat(ogre.get(Mod.MARKS)).isEqualTo(hits);
        }
        assertThat(hits).isBetween(1, 9);
    }

    @BothPacings
    void everyHitOfABlastAddsEvenIfItKills(String pacing) {
        duel(pacing, hit -> {
            hit.pierce(1000, 1000);
            hit.add(hit.user().orElseThrow().team(), Mod.SCORE, 1);
        });
        battle.place("blue", "ogre", 7, 6);

        mage.use("blast", ogre);

        assertThat(ogre.isAlive()).isFalse();
        assertThat(battle.get("red", Mod.SCORE)).isEqualTo(2);
    }

    @Test
    void aSumStopsAtTheEndOfAnInt() {
        duel("", hit -> hit.add(hit.target(), Mod.MARKS, Integer.MAX_VALUE - 1));
        mage.use("zap", ogre);
        mage.use("zap", ogre);
        assertThat(ogre.get(Mod.MARKS)).isEqualTo(Integer.MAX_VALUE);
    }

    @Test
    void columnsAreHashed() {
        List<Long> hashes = Stream.of(1, 1, 2)
                .map(value -> {
                    duel("", hit -> hit.set(hit.target(), Mod.MARKS, value));
                    mage.use("zap", ogre);
                    return battle.hash();
                })
                .toList();
        assertThat(hashes.get(0)).isEqualTo(hashes.get(1)).isNotEqualTo(hashes.get(2));
    }

    @Test
    void aNewUnitDoesNotInheritTheColumnsOfItsSlot() {
        List<Integer> marksSeen = new ArrayList<>();
        TestBattle arena = TestBattle.of("""
                kinds: {imp: {}}
                triggers:
                  come: {when: timer, after: 1s, every: 2s, aim: [5.5, 5.5], effects: [{summon: imp, team: red}]}
                  go: {when: timer, after: 2s, every: 2s, effects: [{plugin: mod}, {damage: 100}]}
                """, Mod.effect(hit -> {
            marksSeen.add(hit.target().get(Mod.MARKS));
            hit.set(hit.target(), Mod.MARKS, 7);
        }));
        arena.pass(Duration.ofSeconds(6));
        assertThat(marksSeen).containsExactly(0, 0, 0);
    }

    @Test
    void twoPluginsKeepTheirColumnsApart() {
        UnitColumn namesake = new UnitColumn("marks");
        Plugin other = new Plugin() {
            @Override
            public String name() {
                return "other";
            }

            @Override
            public void register(Registry registry) {
                registry.column(namesake);
                registry.effect("other", with -> hit -> hit.set(hit.target(), namesake, 2));
            }
        };
        battle = TestBattle.of(
                RULES.replace("0s, effects: [", "0s, effects: [{plugin: other}, "),
                Mod.effect(hit -> hit.set(hit.target(), Mod.MARKS, 1)),
                other);
        placeBoth();
        mage.use("zap", ogre);
        assertThat(List.of(ogre.get(Mod.MARKS), ogre.get(namesake))).containsExactly(1, 2);
    }

    @Test
    void theTacticianWeighsItFromWhereTheUserWouldStand() {
        battle = TestBattle.of("""
                pacing: turns
                abilities: {lunge: {range: 6, effects: [{plugin: mod}]}}
                kinds: {fencer: {brain: hunt, abilities: [lunge]}, ogre: {}}
                """, Mod.effect(hit -> {
            List<Unit> close =
                    hit.view().unitsWithin(hit.target().x(), hit.target().y(), 1.5);
            int damage = close.contains(hit.user().orElseThrow()) ? 60 : 1;
            hit.damage(damage, damage);
        }));
        battle.placeWithBrain("red", "fencer", 3, 5);
        ogre = battle.place("blue", "ogre", 7, 5);
        battle.passRounds(1);
        assertThat(ogre.health()).isEqualTo(40);
    }

    @Test
    void aHitTakesSixteenVerbs() {
        duel("", hit -> IntStream.range(0, 16).forEach(i -> hit.pierce(1, 1)));
        assertThat(mage.preview("zap", ogre).maxDamage()).isEqualTo(16);
        assertFails(hit -> IntStream.range(0, 17).forEach(i -> hit.pierce(1, 1)), "a hit takes at most 16 verbs");
    }

    @Test
    void aMistakeSaysWhatItIs() {
        assertFails(hit -> hit.damage(5, 4), "max must be from 5 to 1000000000, but is 4");
        assertFails(hit -> hit.heal(-1, 4), "min must be from 0 to 1000000000, but is -1");
        assertFails(hit -> hit.push(17), "a push must be from -16 to 16, but is 17");
        assertFails(hit -> hit.afflict("wet", 0), "ticks must be from 1 to 1728000, but is 0");
        assertFails(hit -> hit.cure("damp"), "the scenario has no status \"damp\"");
        assertFails(hit -> hit.view().unitsWithin(0, 0, 129), "a radius must be from 0 to 128, but is 129.0");
        assertFails(hit -> hit.view().sees(Double.NaN, 0), "a position or a distance is NaN");
        assertFails(
                hit -> hit.target().get(new UnitColumn("marks")),
                "the column \"marks\" is not an object that the plugin declared");
    }

    @Test
    void aHandleDiesWithItsCall() {
        List<Hit> kept = new ArrayList<>();
        duel("", kept::add);
        mage.use("zap", ogre);
        Hit stale = kept.get(0);

        assertThatThrownBy(() -> stale.damage(1, 1)).hasMessageContaining("valid only during the call");
        assertThatThrownBy(() -> stale.target().health()).hasMessageContaining("valid only during the call");
        assertFails(hit -> hit.set(stale.target(), Mod.MARKS, 1), "the unit is not one that this call has handed out");
    }

    private void assertFails(Effect effect, String cause) {
        duel("", effect);
        assertThatThrownBy(() -> mage.use("zap", ogre))
                .hasMessage("the effect \"mod\" of the plugin \"mod\" has failed")
                .hasRootCauseMessage(cause);
    }

    private void duel(String pacing, Effect effect) {
        battle = TestBattle.of(pacing + RULES, Mod.effect(effect));
        placeBoth();
    }

    private void placeBoth() {
        mage = battle.place("red", "mage", 5, 5);
        ogre = battle.place("blue", "ogre", 7, 5);
    }
}
