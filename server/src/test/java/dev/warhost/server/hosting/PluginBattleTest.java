package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.api.Hit;
import dev.warhost.api.Plugin;
import dev.warhost.api.Status;
import dev.warhost.api.Unit;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.plugins.Inline;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins' rules on a real host, as its clients see them. */
class PluginBattleTest {
    private static final String BATTLE = """
            pacing: %s
            seed: 1
            map: {width: 40, height: 4}
            abilities: {zap: {range: 4, automatic: false, effects: [{plugin: mod}]}}
            statuses: {hex: {every: 1s, plugin: mod}}
            kinds:
              mage: {brain: none, sight: 6, abilities: [zap]}
              imp: {brain: {plugin: mod}, statuses: [hex]}
            goals: [{plugin: mod}]
            teams:
              - {name: red, units: [{kind: mage, at: [1.5, 1.5], ref: mage}]}
              - {name: blue, units: [{kind: imp, at: [3.5, 1.5], ref: imp}, {kind: imp, at: [%d.5, 1.5], health: %<d}]}
            """;

    @ParameterizedTest
    @CsvSource({
        "realtime, effect", "realtime, status", "realtime, brain", "realtime, victory rule",
        "turns, effect", "turns, status", "turns, brain", "turns, victory rule"
    })
    void aRuleThatThrowsEndsOnlyItsBattleAndItsClientsAreToldWhy(String pacing, String role) {
        Trap trap = new Trap(role);
        Table table = new Table(BATTLE.formatted(pacing, 30), trap.plugin());
        HostedBattle neighbour = table.add(BATTLE.formatted("realtime", 30), new Trap(role).plugin());
        Bot red = table.join("red");
        Bot spectator = table.join(null);
        table.ticks(2);

        trap.failure = () -> {
            throw new IllegalStateException("a secret of the plugin's");
        };
        red.order(Order.ability(List.of(table.id("mage")), "zap", table.id("imp")));
        red.endTurn();
        table.ticks(40);

        assertThat(List.of(red.link.fault, spectator.link.fault))
                .containsOnly(new ServerMessage.Fault(
                        "battle-failed",
                        "the battle has stopped because the " + role + " \"mod\" of the plugin \"trap\" has failed",
                        false));
        assertThat(table.battle.status().state()).isEqualTo(BattleStatus.State.FAILED);
        assertThat(table.battle.status().outcome().reason()).isEqualTo("plugin-failed:trap");
        assertThat(table.count("warhost.battle.failures")).isEqualTo(1);
        assertThat(neighbour.status().state()).isEqualTo(BattleStatus.State.RUNNING);
        assertThat(neighbour.status().tick()).isGreaterThanOrEqualTo(41);
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void soDoesOneThatOverflowsTheStackInAPreview(String pacing) {
        Trap trap = new Trap("effect");
        trap.failure = () -> trap.failure.run();
        Table table = new Table(BATTLE.formatted(pacing, 30), trap.plugin());
        Bot red = table.join("red");
        table.ticks(2);

        red.ask(zap(table));
        table.ticks(2);

        assertThat(red.link.fault.code()).isEqualTo("battle-failed");
        assertThat(table.battle.status().outcome().reason()).isEqualTo("plugin-failed:trap");
    }

    @Test
    void oneThatThrowsAsTheBattleIsSetUpFailsThatBattle() {
        Trap trap = new Trap("effect");
        trap.failure = () -> {
            throw new AssertionError();
        };
        String greeting = "triggers: {greet: {when: round, effects: [{plugin: mod}]}}\n";
        Table table = new Table(greeting + BATTLE.formatted("turns", 30), trap.plugin());
        Bot red = table.join("red");
        red.endTurn();
        table.ticks(40);

        assertThat(table.battle.status().outcome().reason()).isEqualTo("plugin-failed:trap");
        assertThat(red.link.fault.code()).isEqualTo("battle-failed");
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void anEffectThatReadsAllThatItCanGivesAwayNoHiddenUnit(String pacing) {
        assertThat(whatRedLearns(pacing, 30)).isEqualTo(whatRedLearns(pacing, 35));
        assertThat(whatRedLearns(pacing, 5)).isNotEqualTo(whatRedLearns(pacing, 30));
    }

    private static List<Object> whatRedLearns(String pacing, int otherImpAt) {
        Table table = new Table(BATTLE.formatted(pacing, otherImpAt), new Trap("").plugin());
        Bot red = table.join("red");
        table.ticks(2);
        red.ask(zap(table));
        table.ticks(2);
        red.order(Order.ability(List.of(table.id("mage")), "zap", table.id("imp")));
        table.ticks(5);
        assertThat(red.results()).containsExactly("ok", "ok");
        return List.of(red.all(ServerMessage.Result.class), red.all(Frame.class));
    }

    private static ClientMessage.Preview zap(Table table) {
        return ClientMessage.Preview.of(table.id("mage"), "zap", table.id("imp"));
    }

    /** A rule of each sort, one of which runs the failure. Its effect deals a digest of everyone in its view. */
    private static final class Trap {
        private final String role;
        private Runnable failure = () -> {};

        Trap(String role) {
            this.role = role;
        }

        Plugin plugin() {
            return new Inline("trap", registry -> {
                registry.effect("mod", with -> this::digest);
                registry.status("mod", with -> new Status() {
                    @Override
                    public void pulse(Hit hit, int stacks) {
                        spring("status");
                    }
                });
                registry.brain("mod", with -> mind -> spring("brain"));
                registry.victory("mod", with -> ruling -> spring("victory rule"));
            });
        }

        private void digest(Hit hit) {
            spring("effect");
            int sum = Stream.concat(hit.view().units().stream(), hit.view().unitsWithin(0, 0, 128).stream())
                    .mapToInt(Unit::health)
                    .sum();
            hit.pierce(1 + sum % 47, 1 + sum % 47);
        }

        private void spring(String asked) {
            if (asked.equals(role)) {
                failure.run();
            }
        }
    }
}
