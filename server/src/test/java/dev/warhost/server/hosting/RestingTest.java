package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.TurnHostingTest.SKIRMISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage.Stats;
import dev.warhost.protocol.message.ServerMessage.Turn;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** A turn battle that waits for a player. */
class RestingTest {
    private static final Subscribe EVERYTHING = new Subscribe(true, true, true, true);
    private static final Duration MOMENT = Duration.ofNanos(1);

    private final Table table = new Table(SKIRMISH);
    private final List<Integer> hero = List.of(table.id("hero"));
    private final Bot red = table.join("red");

    @Test
    void itIsNeverRunEvenForASubscriberWhoIsNotReading() {
        Bot stalled = table.join(null);
        stalled.link.allow(0);
        stalled.session.subscribe(EVERYTHING);
        table.ticks(2);

        assertThat(table.loop.runNext()).isEqualTo(TickLoop.NEVER);
        table.pass(Duration.ofMinutes(5));
        assertThat(ticksRun()).isZero();
        assertThat(table.gauge("warhost.waiting.battles", "on", "turn")).isOne();
        assertThat(table.gauge("warhost.running.battles") + table.gauge("warhost.tick.target.hertz"))
                .isZero();

        stalled.link.allow(Long.MAX_VALUE);
        table.ticks(1);
        assertThat(stalled.types()).contains("Overview", "Stats");
    }

    @Test
    void aCommandWakesItAtOnceForOneTickThatIsNotLate() {
        table.pass(Duration.ofHours(1).plusMillis(30));
        red.order(Order.move(hero, 2.5, 3.5));
        table.pass(MOMENT);
        red.read(MOMENT);

        assertThat(red.results()).containsExactly("ok");
        assertThat(red.last(Frame.class).tick()).isEqualTo(72_001);
        table.ticks(20);
        assertThat(ticksRun()).isOne();
        assertThat(table.count("warhost.ticks.skipped")).isEqualTo(71_999);
        assertThat(table.registry.get("warhost.tick.lateness").timer().totalTime(TimeUnit.SECONDS))
                .isZero();
        assertThat(table.count("warhost.tick.lost.seconds")).isZero();
    }

    @Test
    void aJoinACameraAndAQueryAreServedAtOnceWithoutATick() {
        table.ticks(3);
        Bot spectator = table.join(null, Encoding.JSON, ClientMessage.Camera.of(0, 0, 4, 4), false, 0);
        table.pass(MOMENT);
        spectator.read(MOMENT);
        assertThat(spectator.picture.entities()).hasSize(2);

        table.ticks(1);
        spectator.look(ClientMessage.Camera.of(0, 0, 48, 8));
        red.ask(ClientMessage.Reach.of(hero.get(0)));
        table.pass(MOMENT);
        table.bots.forEach(bot -> bot.read(MOMENT));
        assertThat(spectator.picture.entities()).hasSize(3);
        assertThat(red.results()).containsExactly("ok");
        assertThat(ticksRun()).isZero();
    }

    @Test
    void itsTickCannotOverflowHoweverLongItIsLeft() {
        table.pass(Duration.ofDays(10 * 365));
        red.endTurn();
        table.ticks(3);
        table.pass(Duration.ofDays(365));
        table.join("blue").endTurn();
        table.ticks(3);

        assertThat(red.last(Turn.class).round()).isEqualTo(2);
        assertThat(table.battle.status().tick()).isBetween(Match.LAST_SKIPPED_TICK + 2, Match.LAST_SKIPPED_TICK + 6);
    }

    @Test
    void ordersGivenInTheFogChangeNoByteNotEvenATick() {
        assertThat(redsBytesWhileBlueTakesHiddenSteps(3)).isEqualTo(redsBytesWhileBlueTakesHiddenSteps(0));
    }

    @Test
    void aSpectatorGetsStatsOnSubscribingAndAfterEachBurstOfTicks() {
        Bot spectator = table.join(null);
        spectator.session.subscribe(EVERYTHING);
        table.ticks(40);
        assertThat(spectator.all(Stats.class)).hasSize(1);

        red.order(Order.move(hero, 2.5, 3.5));
        table.ticks(40);
        assertThat(spectator.all(Stats.class))
                .hasSize(2)
                .extracting(Stats::tickRate)
                .containsOnly(20.0);
    }

    @Test
    void itCanBeDeleted() {
        table.ticks(3);
        table.battle.end();
        table.ticks(1);

        assertThat(red.picture.ended().reason()).isEqualTo("deleted");
        assertThat(table.gauge("warhost.waiting.battles", "on", "turn")).isZero();
    }

    private static List<String> redsBytesWhileBlueTakesHiddenSteps(int steps) {
        Table table = new Table(SKIRMISH);
        Bot red = table.join("red");
        Bot blue = table.join("blue");
        red.session.subscribe(EVERYTHING);
        red.endTurn();
        for (int step = 0; step < 4; step++) {
            table.ticks(10);
            if (step < steps) {
                blue.order(Order.move(List.of(table.id("scout")), 44.5, 3.5 + step));
            }
        }
        blue.endTurn();
        table.ticks(10);
        red.order(Order.move(List.of(table.id("hero")), 2.5, 3.5));
        table.ticks(10);
        assertThat(blue.results()).hasSize(steps + 1).containsOnly("ok");
        return red.bytes().stream()
                .map(text -> text.replace(table.battle.id(), ""))
                .toList();
    }

    /** Not counting the first, which every battle runs. */
    private long ticksRun() {
        return table.registry.get("warhost.tick").timer().count() - 1;
    }
}
