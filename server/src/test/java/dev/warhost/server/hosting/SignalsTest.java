package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Signal;
import dev.warhost.protocol.message.ServerMessage.SignalInfo;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SignalsTest {
    private final Table table = new Table("""
            map: {width: 8, height: 8}
            waitForPlayers: {timeout: 1h}
            victory: none
            kinds: {soldier: {}}
            teams: [{name: red, alliance: north}, {name: pink, alliance: north}, {name: blue}]
            """);
    private final Bot red = table.join("red");
    private final Bot ally = table.join("pink");
    private final Bot enemy = table.join("blue");
    private final Bot spectator = table.join(null);

    @Test
    void aSignalGoesToTheSideOrToAllAndOnlyOnce() {
        red.signal(Signal.toTeam("ping").at(1, 2));
        red.session.submit(Signal.toTeam("ping").at(1, 2).withSeq(1));
        red.signal(Signal.toAll("say").withText("<b>hi"));
        red.signal(Signal.toAll("ping").at(9, 0));
        spectator.signal(Signal.toAll("boo"));
        table.ticks(1);

        SignalInfo toTeam = new SignalInfo("red", "red", "team", "ping", 1.0, 2.0, null);
        SignalInfo toAll = new SignalInfo("red", "red", "all", "say", null, null, "<b>hi");
        assertThat(List.of(red, ally, spectator))
                .extracting(bot -> bot.all(SignalInfo.class))
                .containsOnly(List.of(toTeam, toAll));
        assertThat(enemy.all(SignalInfo.class)).containsExactly(toAll);
        assertThat(red.results()).containsExactly("ok", "ok", "ok", "off-map");
        assertThat(spectator.results()).containsExactly("spectator");
        assertThat(table.count("warhost.signals.sent")).isEqualTo(7);
    }

    @Test
    void theRateIsTheSeatsWhateverTheConnection() {
        IntStream.range(0, Signals.BURST).forEach(unused -> red.signal(Signal.toAll("ping")));
        Bot again = table.join("red");
        again.seq = red.seq;
        again.signal(Signal.toAll("ping"));
        table.ticks(20);
        again.signal(Signal.toAll("ping"));
        again.signal(Signal.toAll("ping"));
        table.ticks(1);

        assertThat(again.results()).containsExactly("signal-limited", "ok", "signal-limited");
        assertThat(enemy.all(SignalInfo.class)).hasSize(Signals.BURST + 1);
        assertThat(table.count("warhost.commands", "result", "signal-limited")).isEqualTo(2);
    }

    @Test
    void theyDoNotPileUpForAClientThatIsNotReading() {
        enemy.link.allow(0);
        table.ticks(1);
        for (int i = 0; i < Allowance.MAX_WHILE_BEHIND + 3; i++) {
            red.signal(Signal.toAll("ping"));
            table.ticks(20);
        }
        enemy.link.allow(Long.MAX_VALUE);
        table.ticks(1);

        assertThat(enemy.all(SignalInfo.class)).hasSize(Allowance.MAX_WHILE_BEHIND);
        assertThat(table.count("warhost.signals.dropped")).isEqualTo(3);
    }
}
