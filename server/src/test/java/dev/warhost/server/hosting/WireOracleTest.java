package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Limits;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Random battles, watched by clients that pan, jump, stall and reconnect. Each picture is checked on every tick. */
class WireOracleTest {
    private static final int WIDTH = 100;
    private static final int HEIGHT = 70;
    private static final int TICKS = 400;
    private static final int CALM_TICKS = 40;
    private static final List<String> SEATS = Arrays.asList("ann", "bob", "blue", "green", null, null);

    private final Map<String, Integer> verified = new TreeMap<>();

    @Test
    void everyPictureAgreesWithBruteForce() {
        for (int seed = 1; seed <= Integer.getInteger("oracle.seeds", 6); seed++) {
            try {
                play(seed);
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("with seed " + seed, e);
            }
        }
        assertThat(verified)
                .containsKeys(
                        "JSON",
                        "BINARY",
                        "full",
                        "leave died",
                        "leave hidden",
                        "leave culled",
                        "ability",
                        "hit",
                        "miss",
                        "died",
                        "order-done",
                        "id withheld",
                        "stall",
                        "reconnect");
    }

    @Test
    void watchingChangesNoHash() {
        Table alone = new Table(scenario(9));
        Table watched = new Table(scenario(9));
        Random random = new Random(9);
        List<Watcher> watchers = SEATS.stream()
                .map(seat -> new Watcher(watched, seat, random, false))
                .toList();

        for (int tick = 0; tick < 150; tick++) {
            watchers.forEach(Watcher::misbehave);
            assertThat(watched.ticks(1).battle.battle().hash())
                    .isEqualTo(alone.ticks(1).battle.battle().hash());
        }
        watched.bots.forEach(bot -> bot.link.outbox.close());
        assertThat(watched.count("warhost.frames")).isGreaterThan(300);
    }

    private void play(int seed) {
        Random random = new Random(seed);
        Table table = new Table(scenario(seed)).ticks(random.nextInt(20));
        List<Watcher> watchers = SEATS.stream()
                .map(seat -> new Watcher(table, seat, random, true))
                .toList();
        for (int tick = 0; tick < TICKS + CALM_TICKS; tick++) {
            watchers.forEach(tick < TICKS ? Watcher::misbehave : Watcher::recover);
            table.ticks(1);
            watchers.forEach(Watcher::verify);
        }
        assertThat(table.battle.status().state()).isEqualTo(BattleStatus.State.RUNNING);
        assertThat(watchers).as("all have converged").allMatch(watcher -> watcher.upToDate);
    }

    private final class Watcher {
        private final Table table;
        private final String seat;
        private final Random random;
        private final boolean givesOrders;
        private Bot bot;
        private Oracle oracle;
        private int stalledFor;
        private boolean upToDate;

        Watcher(Table table, String seat, Random random, boolean givesOrders) {
            this.table = table;
            this.seat = seat;
            this.random = random;
            this.givesOrders = givesOrders;
            connect();
        }

        void misbehave() {
            int luck = random.nextInt(300);
            if (luck < 2) {
                reconnect();
            } else if (luck < 4 && stalledFor == 0) {
                stalledFor = 1 + random.nextInt(60);
                bot.acknowledges = false;
                bot.link.allow(random.nextBoolean() ? random.nextInt(3000) : Long.MAX_VALUE);
            } else if (luck < 20) {
                bot.look(anywhere());
            } else if (luck < 150) {
                Camera was = bot.camera;
                bot.look(new Camera(
                        was.x() + random.nextGaussian(0, 3),
                        was.y() + random.nextGaussian(0, 3),
                        was.width(),
                        was.height()));
            } else if (luck < 170 && givesOrders && seat != null) {
                giveOrder();
            }
            if (stalledFor > 0 && --stalledFor == 0) {
                recover();
            }
        }

        void recover() {
            stalledFor = 0;
            bot.acknowledges = true;
            bot.link.allow(Long.MAX_VALUE);
        }

        /** A client that is behind is not compared, but its picture still refuses any frame that contradicts it. */
        void verify() {
            List<ServerMessage.ViewInfo> views = bot.all(ServerMessage.ViewInfo.class);
            boolean caughtUp = bot.link.caughtUp();
            boolean knowsItsView =
                    !views.isEmpty() && views.get(views.size() - 1).camera().equals(bot.camera);
            if (!upToDate) {
                oracle.lostTrack();
            }
            upToDate = caughtUp && knowsItsView;
            if (upToDate) {
                oracle.check(views.get(views.size() - 1).chunks());
            }
            if (bot.link.stops > 0) {
                verified.put("stall", 1);
            }
        }

        private void reconnect() {
            long seq = bot.seq;
            if (seat == null || random.nextBoolean()) {
                bot.session.leave();
            }
            table.bots.remove(bot);
            bot.link.outbox.close();
            connect();
            bot.seq = seq;
            verified.put("reconnect", 1);
        }

        private void connect() {
            Encoding encoding = random.nextBoolean() ? Encoding.BINARY : Encoding.JSON;
            bot = table.join(
                    seat, encoding, anywhere(), random.nextInt(6) == 0, random.nextBoolean() ? Limits.MIN_WINDOW : 0);
            bot.session.subscribe(
                    new Subscribe(random.nextBoolean(), random.nextBoolean(), true, random.nextBoolean()));
            oracle = new Oracle(table.battle.battle(), bot, verified);
            stalledFor = 0;
            upToDate = false;
        }

        private Camera anywhere() {
            return new Camera(
                    random.nextDouble(-50, WIDTH + 10),
                    random.nextDouble(-40, HEIGHT + 10),
                    random.nextDouble(1, 128),
                    random.nextDouble(1, 90));
        }

        private void giveOrder() {
            String team = seat.equals("ann") || seat.equals("bob") ? "red" : seat;
            List<Integer> own = bot.picture.entities().stream()
                    .filter(unit -> unit.team().equals(team) && random.nextInt(3) == 0)
                    .map(Entity::id)
                    .toList();
            double x = random.nextDouble(WIDTH);
            double y = random.nextDouble(HEIGHT);
            if (!own.isEmpty()) {
                bot.order(List.of(
                                Order.move(own, x, y),
                                Order.attackMove(own, x, y),
                                Order.hold(own),
                                Order.ability(own, "lob", x, y))
                        .get(random.nextInt(4)));
            }
        }
    }

    private static String scenario(int seed) {
        Random random = new Random(seed);
        String rows = IntStream.range(0, HEIGHT)
                .mapToObj(y -> random.ints(WIDTH, 0, 50)
                        .mapToObj(luck -> luck < 4 && y > 0 ? "#~T,".substring(luck, luck + 1) : ".")
                        .collect(Collectors.joining("", "'", "'")))
                .collect(Collectors.joining(", "));
        String army = """
                {kind: soldier, count: 35, area: [0, 0, 100, 70]}, {kind: archer, count: 15, area: [0, 0, 100, 70]},
                      {kind: rider, count: 15, area: [0, 0, 100, 70]}, {kind: peasant, count: 15, area: [0, 0, 100, 70]}""";
        return """
                seed: %d
                fog: %b
                victory: none
                map: {rows: [%s]}
                abilities:
                  strike: {range: 1.5, cooldown: 500ms, effects: [{damage: 12}]}
                  shoot: {range: 12, cooldown: 1s, chance: 0.6, effects: [{damage: {min: 2, max: 9}}]}
                  lob: {range: 30, cooldown: 2s, shape: circle, radius: 4, lineOfSight: false, targets: [enemies, friends], automatic: false, effects: [{damage: 40}]}
                kinds:
                  soldier: {health: 100, speed: 4, sight: 5, brain: hunt, abilities: [strike]}
                  archer: {health: 60, speed: 3, sight: 12, brain: guard, abilities: [shoot, lob]}
                  rider: {health: 60, speed: 25, sight: 4, radius: 0, brain: wander}
                  peasant: {health: 30, sight: 2, brain: none}
                teams:
                  - name: red
                    seats: [{id: ann}, {id: bob}]
                    units: [%s, {kind: soldier, at: [50, 0.5], ref: giant, radius: 3, health: 900, maxHealth: 1000, data: {a: 1}}]
                  - name: blue
                    alliance: north
                    units: [%s]
                  - name: green
                    alliance: north
                    units: [%s]
                """.formatted(seed, seed % 4 != 0, rows, army, army, army);
    }
}
