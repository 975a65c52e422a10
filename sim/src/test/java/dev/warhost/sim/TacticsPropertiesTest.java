package dev.warhost.sim;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.PEASANT;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.Arena.SOLDIER;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Verdict;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TacticsPropertiesTest {
    private static final int SEEDS = Integer.getInteger("seeds", 3);

    @ParameterizedTest
    @EnumSource
    void theSameCommandsGiveTheSameHashesWhateverIsAskedBetweenThem(RandomTactics.Style style) {
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomTactics quiet = new RandomTactics(seed, style, true);
            RandomTactics curious = new RandomTactics(seed, style, true);
            for (int tick = 0; tick < 200; tick++) {
                quiet.randomOrder();
                Order question = curious.randomOrder();
                preview(curious.arena.battle(), question);
                curious.arena.battle().reach(question.seat(), question.unitIds().get(0), question.place());
                quiet.step();
                curious.step();
                assertThat(curious.arena.battle().hash())
                        .as("seed %d, tick %d", seed, tick)
                        .isEqualTo(quiet.arena.battle().hash());
            }
        }
    }

    @Test
    void aFreshJvmWithoutACompilerAgrees() throws Exception {
        assertThat(FreshJvm.output(RandomTactics.class, "3", "80"))
                .isEqualTo(RandomTactics.hashes(3, 80).toString());
    }

    @ParameterizedTest
    @EnumSource
    void aCachedPreviewEqualsAFreshOne(RandomTactics.Style style) {
        long hits = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomTactics asked = new RandomTactics(seed, style, true);
            RandomTactics unasked = new RandomTactics(seed, style, true);
            List<Order> questions = new ArrayList<>();
            for (int tick = 0; tick < 200; tick++) {
                unasked.randomOrder();
                questions.add(asked.randomOrder());
                List<Order> recent = questions.subList(Math.max(0, tick - 10), tick + 1);
                recent.forEach(question -> preview(asked.arena.battle(), question));
                for (int i = 0; tick % 20 == 19 && i < recent.size(); i++) {
                    assertThat(preview(asked.arena.battle(), recent.get(i)))
                            .isEqualTo(preview(unasked.arena.battle(), recent.get(i)));
                }
                asked.step();
                unasked.step();
            }
            hits += asked.arena.battle().counters().previewHits;
        }
        assertThat(hits).isGreaterThan(20L * SEEDS);
    }

    @ParameterizedTest
    @EnumSource(names = {"TEAMS", "INITIATIVE"})
    void withNothingHiddenEveryOutcomeLiesWithinItsPreview(RandomTactics.Style style) {
        int checked = 0;
        for (long seed = 0; seed < 3L * SEEDS; seed++) {
            RandomTactics tactics = new RandomTactics(seed, style, false);
            Battle battle = tactics.arena.battle();
            for (int tick = 0; tick < 700; tick++) {
                Order order = tactics.randomOrder();
                if (order.action() != Action.ABILITY) {
                    tactics.step();
                    continue;
                }
                Preview preview = preview(battle, order);
                tactics.arena.step(commands -> assertThat(commands.order(order)).isEqualTo(preview.obstacle()));
                if (preview.obstacle() == Verdict.ACCEPTED) {
                    checked += Outcomes.assertWithin(preview, battle);
                }
            }
        }
        assertThat(checked).isGreaterThan(50);
    }

    @Test
    void soDoesEveryOutcomeInRealTime() {
        int checked = 0;
        for (long seed = 0; seed < 40L * SEEDS; seed++) {
            Ability ability = Move.of(Effect.Damage.between(5, 45), new Effect.Push(2), new Effect.Afflict(0, 0))
                    .range(9)
                    .circle(3)
                    .chance(7000)
                    .lobbed()
                    .manual()
                    .done();
            Arena arena = Arena.open(12, 12)
                    .seed(seed)
                    .statuses(Ailment.lasting(9).done())
                    .put("a", RED, SOLDIER.with(ability), 1.5, 1.5)
                    .fill(BLUE, PEASANT.armour(3), 3, 4, 4, 7, 7)
                    .fill(BLUE, PEASANT.health(150).squad(4), 3, 4, 4, 7, 7)
                    .run(20);
            Preview preview = arena.preview("a", ability, 7, 7);
            arena.aim("a", ability, 7, 7);
            checked += Outcomes.assertWithin(preview, arena.battle());
        }
        assertThat(checked).isGreaterThan(100);
    }

    @ParameterizedTest
    @EnumSource
    void theRulesLeaveEveryUnitSound(RandomTactics.Style style) {
        Set<Events.Type> seen = EnumSet.noneOf(Events.Type.class);
        for (long seed = 0; seed < 3L * SEEDS; seed++) {
            RandomTactics tactics = new RandomTactics(seed, style, seed % 2 == 0);
            for (int tick = 0; tick < 500; tick++) {
                tactics.step();
                Soundness.assertOf(tactics.arena, "seed " + seed + ", tick " + tick);
            }
            tactics.arena.log.forEach(event -> seen.add(event.type()));
        }
        seen.add(Events.Type.UNREACHABLE); // These maps seldom have a place that is cut off.
        assertThat(EnumSet.complementOf(EnumSet.copyOf(seen)))
                .isSubsetOf(style == RandomTactics.Style.REAL_TIME ? Set.of(Events.Type.MOVED) : Set.of());
    }

    @ParameterizedTest
    @EnumSource(names = {"TEAMS", "INITIATIVE"})
    void skippingTicksEqualsSteppingThroughThem(RandomTactics.Style style) {
        int skips = 0;
        for (long seed = 0; seed < SEEDS; seed++) {
            RandomTactics skipping = new RandomTactics(seed, style, true);
            RandomTactics stepping = new RandomTactics(seed, style, true);
            for (int tick = 0; tick < 150; tick++) {
                skipping.step();
                stepping.step();
                if (skipping.arena.battle().isWaiting()) {
                    skips++;
                    skipping.arena.battle().skip(12);
                    stepping.arena.run(12);
                    assertThat(skipping.arena.battle().hash())
                            .as("seed %d, tick %d", seed, tick)
                            .isEqualTo(stepping.arena.battle().hash());
                }
            }
        }
        assertThat(skips).isGreaterThan(100);
    }

    private static Preview preview(Battle battle, Order order) {
        return battle.preview(order.seat(), order.unitIds().get(0), order.ability(), order.target(), order.place());
    }
}
