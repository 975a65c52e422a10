package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.sim.vision.Fixtures;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Random battles, watched by clients that pan, jump, stall and reconnect. Each picture is checked on every tick. */
class WireOracleTest {
    private static final int SEEDS = Integer.getInteger("oracle.seeds", 4);
    private static final int TICKS = 400;
    private static final int CALM_TICKS = 40;

    private final Set<String> verified = new TreeSet<>();

    @Test
    void everyPictureOfAMeleeAgreesWithBruteForce() {
        playAll(RandomBattles::melee);

        assertThat(verified)
                .contains("JSON", "BINARY", "full", "stall", "reconnect")
                .contains("unit died", "unit hidden", "unit culled")
                .contains("ability", "hit", "miss", "died", "order-done", "id withheld");
    }

    @ParameterizedTest(name = "in turns: {0}")
    @ValueSource(booleans = {false, true})
    void everyReplicatedTypeAgreesWithBruteForce(boolean inTurns) {
        playAll(seed -> RandomBattles.tactics(seed, inTurns));

        for (Fixtures.Type type : Fixtures.Type.values()) {
            assertThat(verified)
                    .contains(
                            type + " in JSON",
                            type + " in BINARY",
                            type + " in full",
                            type + " died",
                            type + " culled");
        }
        assertThat(verified)
                .contains("CELL hidden", "LIGHT hidden", "carried light at rest", "carried light in motion")
                .contains("PROP larger than the view", "PROP at a corner, from far away")
                .contains("LIGHT larger than the view", "LIGHT at a corner, from far away")
                .contains("statuses", "cooldowns", "energy", "inside", "thinned squad")
                .contains("healed", "status", "summoned", "entered", "left")
                .contains("path whole", "path cut", "id withheld", "stall", "reconnect");
    }

    @Test
    void soDoesEveryPictureOfSleepersAndSpawnedUnits() {
        playAll(seed -> RandomBattles.horde(seed, seed % 2 == 0));

        assertThat(verified).contains("unit died", "unit hidden", "unit culled", "converted");
    }

    @ParameterizedTest
    @EnumSource
    void aConnectionThatIsCutAfterAnyMessageResumesToTheRightPicture(Encoding encoding) {
        Table table = new Table(RandomBattles.melee(4).replace("count: 35", "count: 500"));
        Camera all = Camera.of(0, 0, RandomBattles.WIDTH, RandomBattles.HEIGHT);
        Bot cut = table.join("ann", encoding, all, false, 0);
        table.ticks(3);
        Bot resumed = table.join("ann", encoding, all, false, 0);
        resumed.session.subscribe(new Subscribe(false, false, true, false));
        table.ticks(2);
        new Oracle(table.battle.battle(), resumed, verified)
                .check(resumed.last(ServerMessage.ViewInfo.class).chunks());
        assertThat(cut.all(Frame.class)).as("some cuts fall within a tick").anyMatch(Frame::more);

        for (int received = 0; received <= cut.raw.size(); received++) {
            Picture picture = new Picture();
            Stream.concat(cut.raw.stream().limit(received), resumed.raw.stream())
                    .forEach(message -> Bot.feed(picture, message));
            assertThat(picture.entities()).isEqualTo(resumed.picture.entities());
        }
    }

    @Test
    void watchingChangesNoHash() {
        Table alone = new Table(RandomBattles.tactics(9, false));
        Table watched = new Table(RandomBattles.tactics(9, false));
        List<Watcher> watchers = watch(watched, new Random(9));

        for (int tick = 0; tick < 150; tick++) {
            watchers.forEach(Watcher::misbehave);
            assertThat(watched.ticks(1).battle.battle().hash())
                    .isEqualTo(alone.ticks(1).battle.battle().hash());
        }
        watched.bots.forEach(bot -> bot.link.outbox.close());
        assertThat(watched.count("warhost.frames")).isGreaterThan(300);
    }

    private void playAll(IntFunction<String> scenario) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            try {
                play(scenario.apply(seed), new Random(seed));
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("with seed " + seed + ": " + e.getMessage(), e);
            }
        }
    }

    private void play(String scenario, Random random) {
        Table table = new Table(scenario).ticks(random.nextInt(20));
        List<Watcher> watchers = watch(table, random);
        for (int tick = 0; tick < TICKS + CALM_TICKS; tick++) {
            watchers.forEach(tick < TICKS ? Watcher::misbehave : Watcher::recover);
            for (Watcher watcher : watchers) {
                if (watcher.bot.seat != null && tick < TICKS && random.nextInt(3) == 0) {
                    RandomBattles.play(table.battle.battle(), watcher.bot, random);
                }
            }
            table.ticks(1);
            assertThat(table.battle.status().state()).isEqualTo(BattleStatus.State.RUNNING);
            watchers.forEach(Watcher::verify);
        }
        assertThat(watchers).as("all have converged").allMatch(watcher -> watcher.upToDate);
    }

    private List<Watcher> watch(Table table, Random random) {
        return RandomBattles.SEATS.stream()
                .map(seat -> new Watcher(table, seat, random, verified))
                .toList();
    }
}
