package dev.warhost.server.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Verification;
import dev.warhost.server.recovery.RecoverySettings;
import dev.warhost.server.storage.FakeLane;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Battles on a server that is killed within its writes, loses its power, and has storage that stalls, fails and fills up.
 * {@code -Dserver.seeds=1000} tries more.
 */
class WholeServerTest {
    private static final int TICKS = 1_000;
    private static final int CALM_TICKS = 300;

    private final List<String> battles = new ArrayList<>();
    private final List<FlakyPlayer> players = new ArrayList<>();
    private final List<Spawn> spawns = new ArrayList<>();
    private Site site;
    private Random random;
    private int storageFailsFor;

    /** A backend's command, which is sent again until it has a receipt. */
    private static final class Spawn {
        String battle;
        String kind;
        String ref;
        CompletableFuture<Receipt> receipt;
    }

    static IntStream seeds() {
        return seeds(4);
    }

    static IntStream seeds(int usually) {
        return IntStream.rangeClosed(
                Integer.getInteger("server.firstSeed", 1), Integer.getInteger("server.seeds", usually));
    }

    Site newSite(int seed) {
        return new Site(seed);
    }

    @ParameterizedTest(name = "seed {0}")
    @MethodSource("seeds")
    void nothingAcknowledgedIsLostOrDoneTwiceAndEveryClientConverges(int seed) throws IOException {
        random = new Random(seed);
        site = newSite(seed);
        RecoverySettings usual = RecoverySettings.DEFAULT;
        site.settings = new RecoverySettings(
                Duration.ofSeconds(1 + random.nextInt(10)), Duration.ofSeconds(1), usual.retention(), usual.recorder());
        site.boot();
        List<String> scenarios = List.of(
                RandomBattles.tactics(seed, true),
                RandomBattles.melee(seed) + "emptySeat: {policy: ai, after: 2s}",
                seed % 2 == 0 ? RandomBattles.tactics(seed, false) : RandomBattles.horde(seed, seed % 4 == 1));

        for (int tick = 0; tick < TICKS; tick++) {
            if (battles.size() < scenarios.size() && tick >= battles.size() * 100) {
                tryToCreate(scenarios.get(battles.size()));
            }
            players.forEach(FlakyPlayer::misbehave);
            steer();
            doHarm();
            tick();
        }
        site.storage.stopAfter(Long.MAX_VALUE);
        while (storageFailsFor > 0) {
            tick();
        }
        for (int tick = 0; tick < CALM_TICKS || !isAllSaid(); tick++) {
            assertThat(tick).as("ticks since the last fault").isLessThan(2 * CALM_TICKS);
            tick();
        }

        players.forEach(FlakyPlayer::assertConverged);
        site.shutDown().storage.cutPower();
        site.boot().shutDown();
        assertThat(site.storage.damaged()).isEmpty();
        for (String battle : battles) {
            assertRecordedOnce(battle);
            assertThat(site.verify(battle).result()).isEqualTo(Verification.Result.VERIFIED);
        }
    }

    private boolean isAllSaid() {
        return players.stream().allMatch(player -> player.answers.size() == player.sent.size())
                && spawns.stream().allMatch(spawn -> spawn.receipt.isDone());
    }

    private void tryToCreate(String scenario) {
        try {
            String id = site.create(scenario);
            battles.add(id);
            List.of("ann", "bob", "blue", "green")
                    .forEach(seat -> players.add(new FlakyPlayer(site, id, seat, random)));
        } catch (UncheckedIOException refused) {
            assertThat(refused).hasMessageMatching("the (data folder|database) cannot be written.*");
        }
    }

    private void steer() {
        if (!battles.isEmpty() && random.nextInt(100) == 0) {
            Spawn spawn = new Spawn();
            spawn.battle = battles.get(random.nextInt(battles.size()));
            spawn.kind = battles.indexOf(spawn.battle) == 1 ? "soldier" : "mage";
            spawn.ref = "extra-" + spawns.size();
            spawns.add(spawn);
            send(spawn);
        }
    }

    private void send(Spawn spawn) {
        byte[] json = """
                {"type": "spawn", "team": "red", "units": [{"kind": "%s", "at": [50, 0.5], "ref": "%s"}]}
                """.formatted(spawn.kind, spawn.ref).getBytes(UTF_8);
        spawn.receipt = site.battle(spawn.battle).steer(json, Stamp.of(spawn.ref, json));
    }

    private void doHarm() throws IOException {
        int luck = random.nextInt(1_000);
        if (luck < 6) {
            site.storage.stopAfter(random.nextInt(12));
        } else if (luck < 7 && storageFailsFor <= 0) {
            var unused = site.host.suspend();
            site.pass(Duration.ofMillis(random.nextInt(20)));
            restart();
        } else if (luck < 10) {
            double share = random.nextBoolean() ? 1 : 0.3;
            site.storage.failWhen(() -> random.nextDouble() < share);
            storageFailsFor = 1 + random.nextInt(random.nextBoolean() ? 10 : 200);
        } else if (luck < 30) {
            FakeLane lane = List.of(site.log, site.files, site.loading).get(random.nextInt(3));
            lane.stalledUntilNs = site.nowNs + Site.TICK.toNanos() * random.nextInt(luck < 12 ? 100 : 10);
        }
    }

    private void tick() throws IOException {
        if (--storageFailsFor == 0) {
            site.storage.failWhen(() -> false);
        }
        site.pass(Site.TICK);
        players.forEach(FlakyPlayer::carryOn);
        spawns.stream()
                .filter(spawn -> spawn.receipt.isCompletedExceptionally() && isWorthRetrying(spawn))
                .forEach(this::send);
        if (site.storage.hasStopped()) {
            restart();
        }
    }

    private static boolean isWorthRetrying(Spawn spawn) {
        Throwable failure = spawn.receipt.handle((receipt, thrown) -> thrown).join();
        return failure instanceof CommandRefusal refusal && refusal.reason() == CommandRefusal.Reason.BUSY;
    }

    /** The new process may die too, while it mends what the last one left. */
    private void restart() throws IOException {
        site.storage.failWhen(() -> false);
        players.forEach(FlakyPlayer::loseConnection);
        for (boolean last = false; !last; ) {
            if (random.nextBoolean()) {
                site.storage.cutPower();
            }
            last = random.nextInt(3) > 0;
            site.storage.stopAfter(last ? Long.MAX_VALUE : random.nextInt(10));
            try {
                site.bootAfter(Duration.ofSeconds(random.nextInt(30)));
            } catch (IOException died) {
                assertThat(site.storage.hasStopped()).as("%s", died).isTrue();
            }
        }
        assertThat(site.host.battles()).extracting(BattleHandle::id).containsAll(battles);
        spawns.stream().filter(spawn -> !spawn.receipt.isDone()).forEach(this::send);
    }

    private void assertRecordedOnce(String battle) {
        List<String> seats = site.battle(battle).seats().stream()
                .map(BattleHandle.SeatName::seat)
                .toList();
        List<Input.Give> orders = site.recordedInputs(battle, Input.Give.class);
        List<Input.EndTurn> ends = site.recordedInputs(battle, Input.EndTurn.class);
        for (FlakyPlayer player : players) {
            if (player.battleId.equals(battle)) {
                int seat = seats.indexOf(player.seat);
                assertThat(orders.stream()
                                .filter(give -> give.order().seat() == seat)
                                .map(give -> give.order().seq()))
                        .containsExactlyElementsOf(accepted(player, ClientMessage.Order.class));
                assertThat(ends.stream().filter(end -> end.seat() == seat))
                        .hasSameSizeAs(accepted(player, ClientMessage.EndTurn.class));
            }
        }
        assertThat(site.recordedInputs(battle, Input.Spawn.class))
                .extracting(spawn -> spawn.placements().get(0).ref())
                .containsExactlyInAnyOrderElementsOf(spawns.stream()
                        .filter(spawn -> spawn.battle.equals(battle) && !spawn.receipt.isCompletedExceptionally())
                        .map(spawn -> spawn.ref)
                        .toList());
    }

    private static List<Long> accepted(FlakyPlayer player, Class<?> type) {
        return player.sent.keySet().stream()
                .filter(seq -> type.isInstance(player.sent.get(seq))
                        && player.answers.get(seq).ok())
                .toList();
    }
}
