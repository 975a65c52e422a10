package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage.Ended;
import dev.warhost.protocol.message.ServerMessage.SeatInfo;
import dev.warhost.protocol.message.ServerMessage.Seats;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.plugins.Offer;
import dev.warhost.server.plugins.PluginFailure;
import dev.warhost.server.plugins.Role;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostedBattleTest {
    static final String DUEL = """
            map: {width: 32, height: 8}
            abilities: {strike: {range: 1.5, cooldown: 500ms, effects: [{damage: 20}]}}
            kinds:
              soldier: {health: 40, speed: 6, brain: none, abilities: [strike]}
            teams:
              - {name: red, units: [{kind: soldier, at: [2, 2], ref: hero, data: {level: 3}}]}
              - {name: blue, units: [{kind: soldier, at: [6, 2], ref: foe}]}
            """;

    private final Table table = new Table(DUEL);
    private final List<Integer> hero = List.of(table.id("hero"));

    @Test
    void aBattleIsPlayedToItsOutcomeWhichALateComerLearnsToo() {
        Bot red = table.join("red");
        red.order(Order.attack(hero, table.id("foe")));
        table.ticks(40);
        Bot late = table.join(null);
        red.order(Order.stop(hero));
        table.ticks(2);

        assertThat(table.battle.status().outcome())
                .isEqualTo(new BattleStatus.Outcome(
                        List.of("red"),
                        "last-team-standing",
                        List.of(
                                new BattleStatus.Fate("foe", "blue", false, 0, 0, 0, null),
                                new BattleStatus.Fate("hero", "red", true, 40, 1, 40, "{\"level\":3}"))));
        assertThat(red.messages.indexOf(red.last(Ended.class)))
                .isGreaterThan(red.messages.indexOf(red.last(Frame.class)));
        assertThat(red.results()).containsExactly("ok", "not-running");
        assertThat(late.types())
                .containsExactly("Welcome", "TerrainRuns", "Seats", "KindInfo", "Frame", "Ended", "Synced");
        assertThat(late.picture.entities()).extracting(Entity::ref).containsExactly("hero");
    }

    @Test
    void theEndWaitsForAStalledClientsPicture() {
        Table big = new Table(
                DUEL.replace("ref: foe}", "ref: foe}, {kind: soldier, count: 150, area: [0, 0, 32, 8], brain: wander}")
                        + "timeLimit: 3s");
        Bot bot = big.join(null);
        bot.link.allow(0);
        big.ticks(100);

        bot.link.allow(Long.MAX_VALUE);
        big.ticks(2);

        assertThat(bot.link.stops).isOne();
        assertThat(bot.last(Frame.class).tick()).isEqualTo(60);
        assertThat(bot.messages.indexOf(new Ended(List.of(), "time-limit")))
                .isGreaterThan(bot.messages.indexOf(bot.last(Frame.class)));
    }

    @Test
    void aNewConnectionWinsTheSeatTheOldCannotCommandAndARepeatAppliesOnce() {
        Bot old = table.join("red");
        old.order(Order.move(hero, 30, 6));
        old.order(Order.move(hero, 2, 6));
        Bot fresh = table.join("red");
        old.order(Order.move(hero, 30, 6));
        old.session.leave();
        fresh.session.submit(Order.move(hero, 30, 6).withSeq(1));
        table.ticks(40);

        assertThat(old.link.fault.code()).isEqualTo("replaced");
        assertThat(fresh.picture.welcome().lastSeq()).isEqualTo(2);
        assertThat(fresh.results()).containsExactly("ok");
        assertThat(fresh.picture.entity(hero.get(0)).x()).isEqualTo(2);
        assertThat(fresh.last(Seats.class).seats())
                .extracting(SeatInfo::connected)
                .containsExactly(true, false);
    }

    @Test
    void aClientThatReconnectsGetsItsSeatBackUnlessAnotherHasTakenIt() {
        table.joinAs("first", false).session.leave();
        Bot back = table.joinAs("first", true);
        table.ticks(1);
        assertThat(back.picture.isComplete()).isTrue();

        Bot successor = table.joinAs("second", false);
        Bot ghost = table.joinAs("first", true);
        ghost.order(Order.stop(hero));
        table.ticks(1);

        assertThat(ghost.link.fault.code()).isEqualTo("replaced");
        assertThat(ghost.messages).isEmpty();
        assertThat(successor.link.fault).isNull();
    }

    @Test
    void aSeqThatIsTooOldOrWasSkippedIsStale() {
        Bot red = table.join("red");
        IntStream.range(0, SeatState.RESULTS_KEPT).forEach(unused -> red.ready());
        red.session.submit(new ClientMessage.Ready(300));
        LongStream.of(1, 2, 299).forEach(seq -> red.session.submit(new ClientMessage.Ready(seq)));
        table.ticks(1);

        assertThat(red.results()).endsWith("stale", "ok", "stale");
        assertThat(table.registry
                        .get("warhost.commands")
                        .tag("result", "stale")
                        .counter()
                        .count())
                .isEqualTo(2);
    }

    @Test
    void commandsWaitingForATickHaveALimit() {
        Bot red = table.join("red");

        assertThat(LongStream.range(1, 1000)
                        .filter(seq -> red.session.submit(new ClientMessage.Ready(seq)))
                        .count())
                .isEqualTo(Client.MAX_WAITING_REQUESTS);
        table.ticks(1);
        assertThat(red.session.submit(new ClientMessage.Ready(1000))).isTrue();
    }

    @Test
    void refusalsHaveTheirCodes() {
        Bot red = table.join("red");
        Bot spectator = table.join(null);
        red.order(Order.stop(List.of(table.id("foe"))));
        red.order(Order.stop(List.of(1)));
        red.order(Order.attack(hero, 1));
        red.order(Order.attack(hero, hero.get(0)));
        red.order(Order.ability(hero, "dance", 1, 1));
        red.order(Order.move(hero, 1e300, 1));
        red.order(Order.move(hero, 32, 8));
        spectator.order(Order.stop(hero));
        table.ticks(1);

        assertThat(red.results())
                .containsExactly(
                        "not-yours",
                        "unknown-unit",
                        "unknown-target",
                        "bad-target",
                        "unknown-ability",
                        "off-map",
                        "ok");
        assertThat(spectator.results()).containsExactly("spectator");
    }

    @Test
    void resigningGivesTheBattleAway() {
        Bot red = table.join("red");
        red.resign();
        table.ticks(1);

        assertThat(red.picture.ended()).isEqualTo(new Ended(List.of("blue"), "resigned"));
    }

    @Test
    void aWaitingBattleStartsWhenAllAreReadyAndTakesAnOrderSentStraightAfter() {
        Table waiting = new Table(DUEL + "waitForPlayers: {timeout: 10s}");
        List<Integer> own = List.of(waiting.id("hero"));
        Bot red = waiting.join("red");
        waiting.join("blue").ready();
        red.order(Order.stop(own));
        waiting.ticks(100);
        assertThat(waiting.battle.status())
                .extracting(BattleStatus::state, BattleStatus::tick)
                .containsExactly(State.WAITING, 0);
        assertThat(red.last(Seats.class).remainingMs()).isEqualTo(10_000);
        assertThat(red.picture.entities()).hasSize(2);

        red.ready();
        red.order(Order.stop(own));
        waiting.ticks(3);

        assertThat(red.results()).containsExactly("not-running", "ok", "ok");
        assertThat(red.last(Seats.class).state()).isEqualTo("running");
    }

    @ParameterizedTest
    @CsvSource({"forfeit, FINISHED, resigned, 1", "cancel, FINISHED, no-show, 0", "start, RUNNING, , 0"})
    void aNoShowMeetsTheScenariosPolicyAtTheDeadline(String policy, State state, String reason, int winners) {
        Table waiting = new Table(DUEL + "waitForPlayers: {timeout: 5s, noShow: " + policy + "}");
        Bot red = waiting.join("red");
        red.ready();
        assertThat(waiting.ticks(99).battle.status().state()).isEqualTo(State.WAITING);

        assertThat(waiting.ticks(3).battle.status().state()).isEqualTo(state);
        assertThat(red.picture.ended())
                .isEqualTo(reason == null ? null : new Ended(List.of("red").subList(0, winners), reason));
    }

    @Test
    void aBattleThatIsNotRunningWakesOnlyForItsDeadline() {
        Table waiting = new Table(DUEL + "waitForPlayers: {timeout: 1h}");
        waiting.join("red");
        waiting.ticks(3);

        assertThat(waiting.loop.runNext()).isEqualTo(Duration.ofHours(1).toNanos());
    }

    @Test
    void aDeletedBattleEndsAndIsLaterForgotten() {
        Bot red = table.join("red");
        table.battle.end();
        table.ticks(2);
        assertThat(red.picture.ended()).isEqualTo(new Ended(List.of(), "deleted"));
        assertThat(table.host.battles()).hasSize(1);
        assertThat(table.registry.get("warhost.battles").gauge().value()).isZero();

        table.pass(HostedBattle.KEPT_AFTER_END);
        Bot tooLate = table.join(null);
        table.ticks(2);

        assertThat(table.host.find(table.battle.id())).isEmpty();
        assertThat(List.of(red.link.fault.code(), tooLate.link.fault.code())).containsOnly("battle-gone");
        assertThat(table.loop.runNext()).isEqualTo(TickLoop.NEVER);
    }

    @Test
    void aBattleThatIsOverLetsGoOfItsMemoryAndKeepsItsOutcome() {
        HostedBattle deleted = table.add(DUEL);
        deleted.end();
        Bot red = table.join("red");
        red.resign();
        table.ticks(2);
        red.session.leave();
        table.ticks(2);
        assertThat(deleted.battle()).isNull();
        assertThat(table.battle.battle()).isNotNull();

        table.pass(HostedBattle.JOINABLE_AFTER_END);
        Bot late = table.join("blue");
        table.ticks(2);

        assertThat(table.battle.battle()).isNull();
        assertThat(late.link.fault.code()).isEqualTo("battle-gone");
        assertThat(table.host.battles())
                .extracting(each -> each.status().outcome().reason())
                .containsExactly("resigned", "deleted");
    }

    @Test
    void aPluginsFailureIsNamedToClientsAndTheBackendButItsCauseIsNot() {
        HostedBattle neighbour = table.add(DUEL);
        Bot red = table.join("red");
        table.ticks(1);
        Offer rule = new Offer("arcana", Role.EFFECT, "drain", parameters -> this, List.of(), List.of());

        red.link.onServed = () -> {
            red.link.onServed = () -> {};
            throw new PluginFailure(rule, new IllegalStateException("a secret, thrown by this test"));
        };
        table.ticks(4);
        Bot late = table.join(null);
        table.ticks(5);

        assertThat(List.of(red, late))
                .extracting(bot -> bot.link.fault.message())
                .containsOnly(
                        "the battle has stopped because the effect \"drain\" of the plugin \"arcana\" has failed");
        assertThat(table.battle.status().outcome().reason()).isEqualTo("plugin-failed:arcana");
        BackendTest.assertRefused(table.steer("{'type': 'end', 'winners': []}"), "the battle is over");
        assertThat(neighbour.status().tick()).isEqualTo(10);
    }

    @Test
    void anExceptionEndsThatBattleAlone() {
        HostedBattle neighbour = table.add(DUEL);
        Bot red = table.join("red");
        table.ticks(1);

        red.link.onServed = () -> {
            red.link.onServed = () -> {};
            throw new IllegalStateException("a fault on the tick thread, made by this test");
        };
        table.ticks(4);
        Bot late = table.join(null);
        table.ticks(5);

        assertThat(table.battle.status().state()).isEqualTo(State.FAILED);
        assertThat(List.of(red.link.fault.code(), late.link.fault.code())).containsOnly("battle-failed");
        assertThat(table.count("warhost.battle.failures")).isOne();
        assertThat(neighbour.status().tick()).isEqualTo(10);
    }
}
