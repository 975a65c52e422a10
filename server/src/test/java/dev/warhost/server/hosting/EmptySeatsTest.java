package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.RecoveryTest.hero;
import static dev.warhost.server.hosting.TurnHostingTest.SKIRMISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Verification;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class EmptySeatsTest {
    private static final String DUEL = """
            seed: 5
            fog: false
            map: {width: 64, height: 8}
            abilities: {strike: {range: 1.5, cooldown: 1s, effects: [{damage: 10}]}}
            kinds: {soldier: {health: 100, speed: 3, brain: none, abilities: [strike]}}
            teams:
              - {name: red, seats: [{id: ann}, {id: bob}], units: [{kind: soldier, at: [2.5, 2.5], ref: hero}]}
              - {name: blue, units: [{kind: soldier, at: [60.5, 2.5]}]}
            """;

    private final Site site = new Site(1);

    @BeforeEach
    void boot() throws IOException {
        site.boot();
    }

    @Test
    void byDefaultASeatIsKept() {
        String id = site.create(SKIRMISH);
        site.join(id, "blue");

        site.pass(Duration.ofDays(30));

        assertThat(site.battle(id).status().state()).isEqualTo(State.RUNNING);
        assertThat(site.recordedInputs(id, Input.class)).isEmpty();
    }

    @Test
    void aSeatForfeitsOnceItHasBeenEmptyForTheWholeTime() {
        String id = site.create(DUEL + "emptySeat: {policy: forfeit, after: 10s}");
        site.join(id, "ann");
        site.ticks(190);
        Bot blue = site.join(id, "blue");
        site.ticks(1);
        blue.session.leave();

        assertThat(site.ticks(195).battle(id).status().state()).isEqualTo(State.RUNNING);
        BattleStatus.Outcome outcome = site.ticks(10).battle(id).status().outcome();
        assertThat(outcome.winners()).containsExactly("red");
        assertThat(outcome.reason()).isEqualTo("resigned");
    }

    @Test
    void inTurnPlayOnlyTheSeatThatKeepsTheTurnWaitingForfeitsEvenOutOfMemoryAndAcrossARestart() throws IOException {
        String id = site.create(SKIRMISH + "emptySeat: {policy: forfeit, after: 72h}");
        Bot red = site.pass(Duration.ofHours(71)).join(id, "red");
        red.endTurn();
        site.ticks(3);
        red.session.leave();

        site.pass(Duration.ofHours(40)).bootAfter(Duration.ofHours(1)).pass(Duration.ofHours(30));
        assertThat(site.battle(id).status().state()).isEqualTo(State.RUNNING);
        assertThat(site.battle(id).battle()).isNull();

        site.pass(Duration.ofMinutes(61));
        assertThat(site.battle(id).status().outcome().winners()).containsExactly("red");
    }

    @Test
    void aPlayerWhoEndsTheTurnAndHangsUpAtOnceIsNotMissed() {
        String id = site.create(SKIRMISH + "emptySeat: {policy: forfeit, after: 1h}");
        Bot red = site.join(id, "red");
        site.join(id, "blue");
        site.ticks(3);
        red.order(Order.move(hero(red), 2.5, 3.5));
        red.endTurn();
        red.session.leave();

        site.ticks(100).pass(Duration.ofHours(2));

        assertThat(site.recordedInputs(id, Input.EndTurn.class)).hasSize(1);
        assertThat(site.battle(id).status().state()).isEqualTo(State.RUNNING);
    }

    @Test
    void theComputerPlaysAnEmptyTeamInRealTimeAndStopsWhenAPlayerIsBack() throws IOException {
        String id = site.create(DUEL + "emptySeat: {policy: ai, after: 1s}");
        Bot blue = site.join(id, "blue");
        site.ticks(100);
        assertThat(standIns(blue)).containsExactly("ann", "bob");
        assertThat(heroX(blue)).isGreaterThan(10);

        site.join(id, "bob");
        site.ticks(5);
        double stoppedAt = heroX(blue);
        site.ticks(100).shutDown();

        assertThat(standIns(blue)).containsExactly("ann");
        assertThat(heroX(blue)).as("ann's stand-in leaves bob his unit").isEqualTo(stoppedAt);
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    @Test
    void aStandInOutlivesARestartAndFightsToTheEnd() throws IOException {
        String id = site.create(DUEL + "emptySeat: {policy: ai, after: 1s}");
        site.join(id, "blue");
        site.ticks(100).shutDown().boot().join(id, "blue");

        site.ticks(700);

        assertThat(site.battle(id).status().outcome().winners()).containsExactly("red");
    }

    @Test
    void theComputerTakesAnEmptySeatsTurnsAndAPlayerWhoIsBackTakesTheNext() {
        String id = site.create(SKIRMISH + "emptySeat: {policy: ai, after: 10s}");
        Bot red = site.join(id, "red");
        red.endTurn();
        site.ticks(190);
        assertThat(red.events()).isEmpty();

        site.ticks(30);
        assertThat(red.events()).as("blue has struck").isNotEmpty();
        assertThat(standIns(red)).containsExactly("blue");

        Bot blue = site.join(id, "blue");
        site.ticks(3);
        red.order(Order.move(hero(red), 2.5, 3.5));
        red.endTurn();
        site.ticks(400);
        blue.endTurn();
        site.ticks(2);

        assertThat(standIns(red)).isEmpty();
        assertThat(red.results()).containsExactly("ok", "ok", "ok");
        assertThat(blue.results()).as("its turn had waited for it").containsExactly("ok");
    }

    private static List<String> standIns(Bot bot) {
        return bot.last(ServerMessage.Seats.class).seats().stream()
                .filter(ServerMessage.SeatInfo::standIn)
                .map(ServerMessage.SeatInfo::seat)
                .toList();
    }

    private static double heroX(Bot bot) {
        return bot.picture.entity(hero(bot).get(0)).x();
    }
}
