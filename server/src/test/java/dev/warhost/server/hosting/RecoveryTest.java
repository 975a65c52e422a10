package dev.warhost.server.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.hosting.BattleListener.WaitingTurn;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Verification;
import dev.warhost.sim.Battle;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Battles across the end of a process. */
class RecoveryTest {
    static final String FIELD = """
            seed: 5
            victory: none
            map: {width: 64, height: 32}
            kinds:
              soldier: {health: 100, speed: 3, brain: none}
              stray: {speed: 2, brain: wander}
            teams:
              - {name: red, units: [{kind: soldier, at: [2.5, 2.5], ref: hero}]}
              - {name: blue, units: [{kind: stray, count: 20, area: [30, 2, 30, 28]}]}
            """;

    private final Site site = newSite();

    Site newSite() {
        return new Site(1);
    }

    @BeforeEach
    void boot() throws IOException {
        site.boot();
    }

    static List<Integer> hero(Bot bot) {
        return bot.picture.entities().stream()
                .filter(entity -> "hero".equals(entity.ref()))
                .map(entity -> entity.id())
                .toList();
    }

    @ParameterizedTest(name = "after {0} ticks")
    @ValueSource(ints = {0, 7, 130, 900})
    void aKilledBattleGoesOnWithTheHashesOfAnUnbrokenOne(int ticks) throws IOException {
        String id = site.create(FIELD);
        site.ticks(ticks).storage.cutPower();

        site.boot();

        assertThat(site.battle(id).status().tick()).as("it steps back little").isBetween(ticks - 26, ticks);
        Battle resumed = site.ticks(40).battle(id).battle();
        assertThat(resumed.hash())
                .isEqualTo(
                        new Table(FIELD).ticks(resumed.tick()).battle.battle().hash());
    }

    @Test
    void anAnsweredOrderOutlivesAPowerCutAndIsNotAppliedAgainWhenResent() throws IOException {
        String id = site.create(FIELD);
        Bot red = site.join(id, "red");
        site.ticks(2);
        Order order = Order.move(hero(red), 12.5, 2.5);
        red.order(order);
        site.ticks(1).storage.cutPower();
        assertThat(red.results()).containsExactly("ok");

        Bot back = site.boot().join(id, "red");
        back.order(order);
        site.ticks(100).shutDown();

        assertThat(back.last(ServerMessage.Welcome.class).lastSeq()).isOne();
        assertThat(back.results()).containsExactly("ok");
        assertThat(site.recordedInputs(id, Input.Give.class)).hasSize(1);
        assertThat(back.picture.entity(hero(back).get(0)).x()).isEqualTo(12.5);
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    @Test
    void anOrderIsNotAnsweredBeforeItIsInTheLog() {
        Bot red = site.join(site.create(FIELD), "red");
        site.ticks(2).log.stalledUntilNs = site.nowNs + Duration.ofSeconds(1).toNanos();

        red.order(Order.move(hero(red), 12.5, 2.5));

        site.ticks(19);
        assertThat(red.results()).isEmpty();
        site.ticks(2);
        assertThat(red.results()).containsExactly("ok");
    }

    @Test
    void theOrdersOfManyBattlesShareOneCommit() {
        for (int i = 0; i < 10; i++) {
            site.join(site.create(FIELD), "red");
        }
        site.ticks(3).log.stalledUntilNs = site.nowNs + Site.TICK.toNanos();
        long before = site.registry.get("warhost.log.commit").timer().count();

        site.bots.forEach(bot -> bot.order(Order.stop(hero(bot))));
        site.ticks(2);

        assertThat(site.bots).allMatch(bot -> bot.results().equals(List.of("ok")));
        assertThat(site.registry.get("warhost.log.commit").timer().count()).isEqualTo(before + 1);
    }

    @Test
    void aBackendsCommandThatIsRepeatedAfterACrashGetsItsFirstReceipt() throws IOException {
        String id = site.create(FIELD);
        byte[] spawn = """
                {"type": "spawn", "team": "red", "units": [{"kind": "soldier", "at": [5.5, 5.5]}]}""".getBytes(UTF_8);
        CompletableFuture<Receipt> first = site.battle(id).steer(spawn, Stamp.of("key", spawn));
        site.ticks(2).storage.cutPower();

        CompletableFuture<Receipt> second = site.boot().battle(id).steer(spawn, Stamp.of("key", spawn));
        site.ticks(2);

        assertThat(second).isCompletedWithValue(first.getNow(null));
        assertThat(site.battle(id).status().units()).isEqualTo(22);
    }

    @Test
    void aWelcomeNamesWhereToComeBackToOnlyIfThereAreOtherServers() {
        String id = site.create(FIELD);
        Bot alone = site.join(id, "red");
        Bot inACluster = site.join(id, "blue");
        inACluster.link.fallbacks = List.of("ws://b/ws", "ws://c/ws");
        site.ticks(2);

        assertThat(alone.bytes().get(0)).contains("welcome").doesNotContain("fallbacks");
        assertThat(inACluster.last(ServerMessage.Welcome.class).fallbacks()).containsExactly("ws://b/ws", "ws://c/ws");
    }

    @Test
    void aShutdownLosesNoTick() throws IOException {
        String id = site.create(FIELD);
        long hash = site.ticks(33).battle(id).battle().hash();

        site.shutDown().storage.cutPower();

        assertThat(site.boot().battle(id).battle().hash()).isEqualTo(hash);
    }

    @Test
    void aWeekOldBattleGoesOnUnderNewRulesWithItsUnitsAndOrders() throws IOException {
        String id = site.create(FIELD);
        Bot red = site.join(id, "red");
        site.ticks(2);
        red.order(Order.move(hero(red), 22.5, 2.5));
        site.ticks(20).shutDown().rules++;

        Bot back = site.bootAfter(Duration.ofDays(7)).join(id, "red");
        site.ticks(200).shutDown();

        assertThat(back.picture.entity(hero(back).get(0)).x()).isEqualTo(22.5);
        assertThat(site.battle(id).status().units()).isEqualTo(21);
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.OTHER_RULES);
    }

    @Test
    void anOutcomeOutlivesTheProcessAndThenOnlyTheRecordingIsKeptForAWeek() throws IOException {
        String id = site.create(FIELD);
        site.ticks(10).battle(id).end();
        BattleStatus told = site.ticks(2).battle(id).status();
        site.storage.cutPower();

        assertThat(site.boot().battle(id).status()).isEqualTo(told);
        assertThat(told.state()).isEqualTo(State.FINISHED);

        site.pass(Duration.ofDays(6));
        assertThat(site.storage.names()).containsExactly(id + ".recording");
        assertThat(site.recording(id).ended().reason()).isEqualTo(told.outcome().reason());
        site.pass(Duration.ofHours(25));
        assertThat(site.storage.names()).isEmpty();
    }

    @Test
    void aTurnBattleWaitsForDaysOutOfMemoryAndComesBackWithItsPlayer() throws IOException {
        String id = site.create(TurnHostingTest.SKIRMISH);
        site.pass(Duration.ofDays(20));
        assertThat(site.battle(id).battle()).isNull();
        assertThat(site.bootAfter(Duration.ofDays(1)).battle(id).battle()).isNull();
        assertThat(site.battle(id).status().state()).isEqualTo(State.RUNNING);

        Bot red = site.join(id, "red");
        site.ticks(2);
        red.order(Order.move(hero(red), 2.5, 3.5));
        site.ticks(2).shutDown();

        assertThat(red.results()).containsExactly("ok");
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    @Test
    void aTurnClockRunsOutOfMemoryButLeavesAMinuteAfterAnOutage() throws IOException {
        String id = site.create(TurnHostingTest.SKIRMISH + "turns: {clock: 1h}");
        site.pass(Duration.ofMinutes(61));
        assertThat(site.recordedInputs(id, Input.TimeOut.class)).hasSize(1);

        site.bootAfter(Duration.ofHours(5)).pass(Duration.ofSeconds(59));
        assertThat(site.recordedInputs(id, Input.TimeOut.class)).hasSize(1);
        site.pass(Duration.ofSeconds(2));
        assertThat(site.recordedInputs(id, Input.TimeOut.class)).hasSize(2);
    }

    @Test
    void theBackendHearsOfATurnOrAnEndOnceItIsSafeAndNotAgainWhenTheBattleComesBackToMemory() throws IOException {
        List<String> heard = new ArrayList<>();
        site.listener = new BattleListener() {
            @Override
            public void turnBegan(BattleStatus battle, WaitingTurn turn) {
                heard.add(turn.team());
            }

            @Override
            public void ended(BattleStatus battle) {
                heard.add(battle.outcome().reason());
            }
        };
        String id = site.boot().create(TurnHostingTest.SKIRMISH);
        Bot red = site.pass(Duration.ofHours(1)).join(id, "red");
        site.ticks(2).log.stalledUntilNs = site.nowNs + Duration.ofSeconds(1).toNanos();

        red.endTurn();
        site.ticks(5);
        red.resign();
        site.ticks(5);
        assertThat(heard).containsExactly("red");

        site.ticks(20);
        assertThat(heard).containsExactly("red", "blue", "resigned");
    }

    @Test
    void aWaitingBattleRemembersWhoIsReady() throws IOException {
        String id = site.create(FIELD + "waitForPlayers: true");
        site.join(id, "red").ready();
        site.ticks(2).storage.cutPower();

        assertThat(site.boot().battle(id).status().state()).isEqualTo(State.WAITING);
        site.join(id, "blue").ready();

        assertThat(site.ticks(2).battle(id).status().state()).isEqualTo(State.RUNNING);
    }

    @Test
    void rejoiningTakesNoMoreBytesInAnOldBattleThanInAYoungOne() throws IOException {
        String id = site.create(FIELD);
        int young = bytesToJoin(id);

        site.pass(Duration.ofMinutes(10)).boot();

        assertThat(bytesToJoin(id)).isLessThan(young * 11 / 10);
    }

    private int bytesToJoin(String id) {
        site.ticks(20);
        Bot spectator = site.join(id, null);
        site.ticks(1);
        assertThat(spectator.picture.entities()).hasSize(21);
        return spectator.raw.stream()
                .mapToInt(message -> message.payload().length)
                .sum();
    }
}
