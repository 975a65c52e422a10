package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.protocol.message.ServerMessage.Turn;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.rules.Verdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class TurnHostingTest {
    static final String SKIRMISH = """
            pacing: turns
            seed: 3
            map: {width: 48, height: 8}
            zones: {west: [0, 0, 8, 8], east: [40, 0, 8, 8]}
            statuses: {dazed: {duration: 2 rounds, harmful: true, modifiers: {armour: -1}}}
            abilities:
              strike: {range: 1.5, chance: 0.75, effects: [{damage: {min: 8, max: 12}}, {status: dazed}]}
            kinds:
              soldier: {health: 40, sight: 5, moves: 4, brain: none, abilities: [strike]}
            teams:
              - {name: red, units: [{kind: soldier, at: [2.5, 2.5], ref: hero, initiative: 9}]}
              - name: blue
                units:
                  - {kind: soldier, at: [3.5, 2.5], ref: foe, initiative: 1}
                  - {kind: soldier, at: [44.5, 2.5], ref: scout, initiative: 5}
            """;
    static final String DEPLOYMENT = SKIRMISH.replace("name: red,", "name: red, deployment: west,")
            .replace("- name: blue", "- name: blue\n    deployment: east")
            .replace("[3.5, 2.5]", "[43.5, 2.5]");

    private final Table table = new Table(SKIRMISH);
    private final List<Integer> hero = List.of(table.id("hero"));

    @Test
    void aJoinerLearnsThePacingAndThenTheTurnBehindItsPicture() {
        Bot blue = table.join("blue");
        table.ticks(1);

        assertThat(blue.picture.welcome().pacing()).isEqualTo("turns");
        assertThat(blue.picture.welcome().roundTicks()).isEqualTo(120);
        assertThat(blue.types()).endsWith("Frame", "Turn", "Synced");
        assertThat(blue.last(Turn.class))
                .extracting(Turn::round, Turn::team, Turn::remainingMs, Turn::waitingFor)
                .containsExactly(1, "red", null, List.of("red"));
    }

    @Test
    void onlyTheSeatOnTurnActsAndOnlyForThatTurn() {
        Bot red = table.join("red");
        Bot blue = table.join("blue");
        table.ticks(1);
        int first = red.last(Turn.class).turnId();
        blue.endTurn();
        blue.order(Order.move(List.of(table.id("foe")), 3.5, 3.5));
        table.ticks(2);
        red.endTurn();
        table.ticks(3);
        blue.endTurn();
        table.ticks(3);
        red.order(Order.move(hero, 2.5, 3.5).inTurn(first));
        red.order(Order.move(hero, 2.5, 3.5).inTurn(red.last(Turn.class).turnId()));
        table.ticks(3);

        assertThat(blue.results()).containsExactly("not-your-turn", "not-your-turn", "ok");
        assertThat(red.results()).containsExactly("ok", "turn-over", "ok");
        assertThat(red.all(Turn.class))
                .extracting(turn -> turn.team() + turn.round())
                .containsExactly("red1", "blue1", "red2");
    }

    @Test
    void realTimeHasNoTurnsToEndOrToName() {
        Table duel = new Table(HostedBattleTest.DUEL);
        Bot red = duel.join("red");
        red.endTurn();
        red.order(Order.stop(List.of(duel.id("hero"))).inTurn(1));
        duel.ticks(1);

        assertThat(red.results()).containsExactly("wrong-pacing", "wrong-pacing");
        assertThat(red.all(Turn.class)).isEmpty();
    }

    @Test
    void acceptedCommandsTakeATickEachInTheirOrderEvenIfTheirSenderHangsUp() {
        Bot red = table.join("red");
        red.order(Order.move(hero, 2.5, 3.5));
        red.order(Order.move(hero, 30.5, 3.5));
        red.order(Order.move(hero, 2.5, 4.5));
        red.endTurn();
        red.session.leave();
        table.ticks(5);

        assertThat(table.journal).extracting(Table.Entry::tick).containsExactly(1, 2, 3);
        assertThat(table.journal.get(2).input()).isEqualTo(new Input.EndTurn(0));
    }

    @Test
    void commandsThatStillWaitAreDroppedWhenAnotherConnectionTakesTheSeat() {
        Bot old = table.join("red");
        old.order(Order.move(hero, 2.5, 3.5));
        old.order(Order.move(hero, 2.5, 4.5));
        old.endTurn();
        table.ticks(1);
        Bot fresh = table.join("red");
        table.ticks(5);

        assertThat(table.journal)
                .hasSize((int) fresh.picture.welcome().lastSeq())
                .hasSizeLessThan(3);
        assertThat(fresh.last(Turn.class).team()).isEqualTo("red");
    }

    @Test
    void aClientThatIsNotReadingGetsEveryTurnEachBehindItsFrame() {
        Bot red = table.join("red");
        Bot blue = table.join("blue");
        Bot slow = table.join(null);
        table.ticks(1);
        slow.link.allow(0);
        for (int round = 0; round < 40; round++) {
            red.order(Order.move(hero, 2.5, 3.5 - round % 2));
            red.endTurn();
            table.ticks(4);
            blue.endTurn();
            table.ticks(3);
        }
        slow.link.allow(Long.MAX_VALUE);
        table.ticks(2);

        assertThat(slow.link.stops).isOne();
        assertThat(slow.all(Turn.class)).hasSize(81).isEqualTo(red.all(Turn.class));
        assertThat(slow.messages.indexOf(slow.last(Turn.class)))
                .isGreaterThan(slow.messages.indexOf(slow.last(Frame.class)));
    }

    @Test
    void underInitiativeTheUnitIsNamedOnlyToThoseWhoSeeIt() {
        Table initiative = new Table(SKIRMISH + "turns: {order: initiative}");
        Bot red = initiative.join("red");
        Bot blue = initiative.join("blue");
        Bot spectator = initiative.join(null);
        red.endTurn();
        initiative.ticks(3);

        assertThat(red.last(Turn.class)).extracting(Turn::team, Turn::unit).containsExactly("blue", null);
        assertThat(List.of(blue, spectator))
                .extracting(bot -> bot.last(Turn.class).unit())
                .containsOnly(initiative.id("scout"));
        blue.endTurn();
        initiative.ticks(3);
        assertThat(red.last(Turn.class).unit()).isEqualTo(initiative.id("foe"));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 30})
    void theClockEndsATurnWithAJournalledTimeOut(int seconds) {
        Table timed = new Table(SKIRMISH + "turns: {clock: " + seconds + "s}");
        timed.ticks(20);
        Bot red = timed.join("red");
        timed.ticks(20 * seconds - 21);
        Turn first = red.last(Turn.class);
        assertThat(first).extracting(Turn::team, Turn::remainingMs).containsExactly("red", 1000L * seconds - 1000);

        timed.ticks(4);
        assertThat(red.last(Turn.class))
                .extracting(Turn::team, Turn::remainingMs)
                .containsExactly("blue", 1000L * seconds);
        assertThat(timed.journal).containsExactly(new Table.Entry(20 * seconds + 1, new Input.TimeOut(first.turnId())));
        assertThat(timed.count("warhost.turn.timeouts")).isOne();
    }

    @Test
    void deploymentFollowsTheLobbyAndEndsWithReadyOrItsOwnClock() {
        Table deploying = new Table(DEPLOYMENT + "waitForPlayers: true\nturns: {deploymentClock: 5s}");
        Bot red = deploying.join("red");
        Bot blue = deploying.join("blue");
        red.ready();
        deploying.ticks(40);
        assertThat(red.all(Turn.class)).isEmpty();

        blue.ready();
        deploying.ticks(1);
        assertThat(blue.last(Turn.class))
                .extracting(Turn::round, Turn::phase, Turn::team, Turn::zone, Turn::remainingMs)
                .containsExactly(0, "deployment", null, new Rectangle(40, 0, 8, 8), 5000L);

        red.order(Order.move(List.of(deploying.id("hero")), 1.5, 1.5));
        blue.order(Order.move(List.of(deploying.id("foe")), 41.5, 1.5));
        red.ready();
        red.ready();
        deploying.ticks(3);
        assertThat(deploying.journal)
                .hasSize(3)
                .extracting(Table.Entry::tick)
                .containsOnly(deploying.journal.get(0).tick());
        assertThat(red.results()).hasSize(4).containsOnly("ok");
        assertThat(red.last(Turn.class).waitingFor()).containsExactly("blue");

        deploying.ticks(100);
        assertThat(red.last(Turn.class)).extracting(Turn::round, Turn::phase).containsExactly(1, null);
    }

    @ParameterizedTest
    @EnumSource(value = Verdict.class, names = "ACCEPTED", mode = EnumSource.Mode.EXCLUDE)
    void everyRefusalHasACodeThatKeepsTheConnection(Verdict verdict) {
        assertThat(Vocabulary.code(verdict)).isGreaterThan(ErrorCode.STALE);
    }

    @Test
    void aMoveOutOfTheDeploymentZoneIsRefusedWithTheZone() {
        Table deploying = new Table(DEPLOYMENT);
        Bot blue = deploying.join("blue");
        deploying.ticks(2);

        blue.order(Order.move(List.of(deploying.id("foe")), 20.5, 1.5));
        deploying.ticks(2);

        assertThat(blue.results()).containsExactly("out-of-reach");
        assertThat(blue.last(ServerMessage.Result.class).toString())
                .contains("zone, \"east\": 8 by 8 cells from (40, 0)");
    }

    @Test
    void aSummonsWithNoRoomBlamesTheSideAndNotThePlace() {
        Table full = new Table(
                SKIRMISH.replace("{damage: {min: 8, max: 12}}, {status: dazed}", "{summon: soldier}") + "reserve: 0");
        Bot red = full.join("red");
        full.ticks(2);

        red.order(Order.ability(List.of(full.id("hero")), "strike", 2.5, 3.5));
        full.ticks(2);

        assertThat(red.results()).containsExactly("no-room");
        assertThat(red.last(ServerMessage.Result.class).toString()).contains("your side has no room for another unit");
    }
}
