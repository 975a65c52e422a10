package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.HostedBattleTest.DUEL;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BattleGaugesTest {
    private final Table table = new Table(DUEL);

    @Test
    void onlyRunningBattlesAskForTicks() {
        HostedBattle fast = table.add(DUEL + "tickRate: 60");
        table.add(DUEL + "tickRate: 120\nwaitForPlayers: true");

        assertThat(table.gauge("warhost.battles")).isEqualTo(3);
        assertThat(table.gauge("warhost.running.battles")).isEqualTo(2);
        assertThat(table.gauge("warhost.tick.target.hertz")).isEqualTo(80);

        fast.end();
        table.ticks(1);

        assertThat(table.gauge("warhost.running.battles")).isOne();
        assertThat(table.gauge("warhost.tick.target.hertz")).isEqualTo(20);
        assertThat(table.gauge("warhost.tick.budget.seconds")).isEqualTo(0.05);
    }
}
