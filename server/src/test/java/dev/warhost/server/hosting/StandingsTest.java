package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.BattleStats;
import dev.warhost.protocol.message.ServerMessage.Objective;
import dev.warhost.protocol.message.ServerMessage.Objectives;
import dev.warhost.protocol.message.ServerMessage.Sky;
import dev.warhost.protocol.message.ServerMessage.Zone;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandingsTest {
    private final Table table = new Table("""
            include: [standard]
            map:
              width: 32
              height: 8
              props: [{kind: lamp, at: [9.5, 0.5]}, {kind: lamp, at: [12.5, 0.5], lit: false}]
              cellEffects: [{kind: tar, area: [20, 0, 3, 1]}, {kind: pool, area: [20, 4, 2, 1]}, {kind: mud, at: [28.5, 0.5]}]
            cellEffects: {tar: {burning: true}, pool: {wet: true}}
            periods: {gloom: {darkness: 0.3, sight: 0.5}}
            day: [{day: 1s}, {gloom: 1s}]
            zones: {hill: [4, 0, 2, 8]}
            goals: [{hold: [hill], duration: 1m}, {survive: 2m, team: blue}, {leader: hero}]
            kinds: {soldier: {brain: none, speed: 10}}
            teams:
              - {name: red, units: [{kind: soldier, at: [2.5, 2.5], ref: hero}]}
              - {name: blue, units: [{kind: soldier, at: [30.5, 6.5]}]}
            """);
    private final Bot red = table.join("red");

    @Test
    void theSkyIsToldOnJoiningAndOnChangeAndASlowClientGetsOnlyTheLatest() {
        Bot slow = table.join(null);
        table.ticks(1);
        assertThat(red.types()).endsWith("Frame", "Sky", "Objectives", "Synced");

        slow.link.allow(0);
        table.ticks(109);
        slow.link.allow(Long.MAX_VALUE);
        table.ticks(2);
        assertThat(red.all(Sky.class)).hasSize(6).last().isEqualTo(new Sky("gloom", "clear", "clear", 0.3, 0.5));
        assertThat(slow.all(Sky.class)).hasSizeLessThanOrEqualTo(3).last().isEqualTo(red.last(Sky.class));
    }

    @Test
    void objectivesAreToldAgainWhenAZoneIsTaken() {
        red.order(Order.move(List.of(table.id("hero")), 5, 2.5));
        table.ticks(40);

        List<Objectives> told = red.all(Objectives.class);
        assertThat(told).hasSize(2);
        assertThat(told.get(0).objectives())
                .containsExactly(
                        Objective.hold(List.of(new Zone("hill", 4, 0, 2, 8, null)), 1, null, null, null),
                        Objective.survive("blue", 2400),
                        Objective.leader("red", "hero"));
        Objective held = told.get(1).objectives().get(0);
        assertThat(List.of(held.holder(), held.zones().get(0).holder())).containsOnly("red");
        assertThat(held.until()).isBetween(1201, 1240);
    }

    @Test
    void lightsAndCellEffectsReachThePerfPanelAndTheGaugesUntilTheEnd() {
        Bot spectator = table.join(null);
        spectator.session.subscribe(new ClientMessage.Subscribe(false, false, false, true));
        table.ticks(10);
        List<String> gauges = List.of("lights.on", "lights", "cell.effects", "burning.cells", "puddles");

        assertThat(spectator.last(ServerMessage.Stats.class).battle())
                .extracting(
                        BattleStats::lightsOn,
                        BattleStats::lights,
                        BattleStats::cellEffects,
                        BattleStats::burningCells,
                        BattleStats::puddles)
                .containsExactly(1, 2, 6, 3, 2);
        assertThat(gauges).map(name -> table.gauge("warhost." + name)).containsExactly(1.0, 2.0, 6.0, 3.0, 2.0);
        table.battle.end();
        table.ticks(1);
        assertThat(gauges).map(name -> table.gauge("warhost." + name)).containsOnly(0.0);
    }
}
