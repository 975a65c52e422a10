package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReplicationTest {
    private static final Camera CORNER = new Camera(0, 0, 64, 36);
    private static final Subscribe ALL_BUT_STATS = new Subscribe(true, true, true, false);

    private static final String RULES = """
            seed: 3
            victory: none
            abilities:
              strike: {range: 1.5, cooldown: 500ms, effects: [{damage: 12}]}
              meteor: {range: 128, cooldown: 9s, shape: circle, radius: 32, lineOfSight: false, automatic: false, effects: [{damage: 99}]}
            kinds:
              soldier: {speed: 6, sight: 8, brain: none, abilities: [strike, meteor]}
              peasant: {health: 30, radius: 0, brain: none}
              walker: {radius: 0, brain: wander}
              assassin: {brain: guard, sight: 4, abilities: [strike]}
            """;

    private static Table table(int side, boolean fog, String red, String blue) {
        return new Table(RULES
                + "map: {width: %d, height: %d}\nfog: %b\nteams:\n- {name: red, units: [%s]}\n- {name: blue, units: [%s]}"
                        .formatted(side, side, fog, red, blue));
    }

    private static Table crowd(String kind, int count, int side) {
        return table(
                side,
                false,
                "{kind: soldier, at: [1, 1], ref: hero}",
                "{kind: %s, count: %d, area: [0, 0, %d, %d]}".formatted(kind, count, side, side));
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void aUnitIdleForAThousandTicksCostsNoBytesAndArrivesWhole(Encoding encoding) {
        Table table = table(
                200,
                true,
                "{kind: soldier, at: [150.5, 150.25], ref: hero, health: 60, maxHealth: 120, radius: 0.75, data: {skin: gold}}, {kind: peasant, at: [1, 1]}",
                "{kind: peasant, at: [99, 1]}");
        Bot red = table.join("red", encoding, CORNER, false, 0);
        red.session.subscribe(ALL_BUT_STATS);
        int messages = table.ticks(2).bots.get(0).raw.size();

        table.ticks(1000);
        assertThat(red.raw).hasSize(messages);

        red.look(new Camera(140, 140, 20, 20));
        table.ticks(1);
        assertThat(red.picture.entities())
                .containsExactly(new Entity(
                        table.id("hero"),
                        "unit",
                        "soldier",
                        "red",
                        150.5,
                        150.25,
                        60,
                        120,
                        null,
                        0.75,
                        "hero",
                        "{\"skin\":\"gold\"}",
                        null,
                        List.of(),
                        null,
                        null,
                        List.of(),
                        null,
                        null));
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void aLateJoinerHasExactlyThePictureOfOneWhoWasAlwaysThere(Encoding encoding) {
        Table table = crowd("walker", 200, 100);
        Bot early = table.join(null, encoding, CORNER, false, 0);
        for (int wait = 0; wait < 12; wait++) {
            Bot late = table.ticks(wait).join(null, encoding, CORNER, false, 0);
            table.ticks(1);
            assertThat(late.picture.entities())
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(early.picture.entities());
        }
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void whatHappensInTheFogChangesNoByteOfAJoinAStreamOrAReset(Encoding encoding) {
        Function<String, List<String>> bytesWithHidden = hidden -> {
            String red = "{kind: soldier, at: [2, 2], ref: hero}, {kind: peasant, count: 300, area: [0, 0, 20, 9]}";
            Table table = table(64, true, red, "{kind: peasant, at: [8, 12], ref: seen}, " + hidden);
            Bot bot = table.join("red", encoding, new Camera(0, 0, 64, 64), false, 0);
            Bot blue = table.join("blue");
            bot.session.subscribe(ALL_BUT_STATS);
            table.ticks(3);
            blue.order(Order.move(List.of(table.id("marker")), 60, 50));
            blue.order(Order.ability(List.of(table.id("marker")), "strike", table.id("seen")));
            List<Integer> own = bot.picture.entities().stream()
                    .filter(unit -> unit.team().equals("red"))
                    .map(Entity::id)
                    .toList();
            bot.link.allow(0);
            for (int turn = 0; turn < 30; turn++) {
                bot.order(Order.move(own, turn % 2 * 20, 2));
                table.ticks(2);
            }
            bot.link.allow(Long.MAX_VALUE);
            bot.order(Order.attack(own, table.id("marker")));
            table.ticks(20);
            assertThat(bot.link.stops).isOne();
            assertThat(bot.results()).endsWith("unknown-target");
            return bot.bytes().stream()
                    .map(text -> text.replace(table.battle.id(), "ID"))
                    .toList();
        };

        assertThat(bytesWithHidden.apply(
                        "{kind: assassin, at: [10, 60], ref: marker, health: 7, radius: 3.7, data: [1]}"))
                .isEqualTo(bytesWithHidden.apply("{kind: soldier, at: [50, 45], ref: marker}"))
                .noneMatch(text -> text.contains("assassin") || text.contains("marker"));
    }

    @Test
    void aDeathOutOfSightIsNotTold() {
        Table table =
                table(64, true, "{kind: soldier, at: [2, 2], ref: hero}", "{kind: peasant, at: [9, 2], ref: victim}");
        Bot red = table.join("red");
        table.join("blue").order(Order.move(List.of(table.id("victim")), 15, 2));
        table.ticks(60);

        red.order(Order.ability(List.of(table.id("hero")), "meteor", 40, 2));
        table.ticks(5);

        assertThat(table.units().count()).isOne();
        assertThat(red.all(Frame.class).stream().flatMap(frame -> frame.leave().stream()))
                .containsExactly(new Frame.Leave(table.id("victim"), "hidden"));
        assertThat(red.events()).extracting(Frame.Event::type).containsExactly("ability", "order-done");
    }

    @Test
    void aTremblingCameraCausesNoFlapping() {
        Table table = crowd("peasant", 2000, 200);
        Bot bot = table.join(null, Encoding.JSON, CORNER, false, 0);
        for (int x = 0; x < 100; x++) {
            bot.look(new Camera(x, 0, 64, 36));
            table.ticks(1);
            bot.look(new Camera(x + 5, 0, 64, 36));
            int frames = table.ticks(1).bots.get(0).all(Frame.class).size();
            for (int shake = 0; shake < 4; shake++) {
                bot.look(new Camera(x + shake % 2 * 5, 0, 64, 36));
                table.ticks(1);
            }
            assertThat(bot.all(Frame.class)).hasSize(frames);
        }
    }

    @Test
    void aChunkIsEncodedOnceForAllWhoWatchItAndNeverIfNobodyDoes() {
        IntFunction<Double> chunksEncodedFor = clients -> {
            Table table = crowd("walker", 500, 256);
            IntStream.range(0, clients).forEach(unused -> table.join(null, Encoding.BINARY, CORNER, false, 0));
            return table.ticks(10).count("warhost.chunks.encoded");
        };

        assertThat(chunksEncodedFor.apply(0)).isZero();
        // The view has 5 by 3 chunks. All are encoded for the first frame, and later only those with news.
        assertThat(chunksEncodedFor.apply(30))
                .isEqualTo(chunksEncodedFor.apply(1))
                .isStrictlyBetween(5 * 3.0, 10 * 5 * 3.0);
    }

    @Test
    void aBinaryClientHearsOfAStraightWalkOnlyAtItsStartAndItsEnd() {
        Table table = table(64, false, "{kind: soldier, at: [2, 2], ref: hero}", "{kind: peasant, at: [60, 2]}");
        Bot red = table.join("red", Encoding.BINARY, null, false, 0);
        table.ticks(1);

        red.order(Order.move(List.of(table.id("hero")), 50, 40));
        table.ticks(300);

        assertThat(red.all(Frame.class))
                .hasSizeBetween(205, 210)
                .filteredOn(frame -> !frame.update().isEmpty())
                .hasSize(2);
    }

    @Test
    void stalledClientsHoldNoBacklogHarmNobodyAndConverge() {
        Table table = crowd("walker", 600, 100);
        Camera all = new Camera(0, 0, 100, 100);
        Bot healthy = table.join(null, Encoding.JSON, all, false, 0);
        Bot notReading = table.join(null, Encoding.JSON, all, false, 0);
        Bot notAcknowledging = table.join("red", Encoding.JSON, all, false, Limits.MIN_WINDOW);
        table.ticks(2);
        notReading.link.allow(0);
        notAcknowledging.acknowledges = false;
        table.ticks(40);
        double frames = table.count("warhost.frames");

        notAcknowledging.order(Order.stop(List.of(table.id("hero"))));
        assertThat(table.ticks(100).count("warhost.frames") - frames)
                .as("frames made, for the healthy client alone")
                .isEqualTo(100);

        notReading.link.allow(Long.MAX_VALUE);
        notAcknowledging.acknowledges = true;
        table.ticks(3);
        assertThat(healthy.link.stops).isZero();
        assertThat(notAcknowledging.results()).containsExactly("ok");
        for (Bot stalled : List.of(notReading, notAcknowledging)) {
            assertThat(stalled.all(Frame.class).stream().map(Frame::tick).distinct())
                    .hasSizeLessThan(10);
            assertThat(Set.copyOf(stalled.picture.entities())).isEqualTo(Set.copyOf(healthy.picture.entities()));
        }
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void fiveThousandEventsInATickDropNobody(Encoding encoding) {
        Table table = crowd("peasant", 2500, 40);
        Bot red = table.join("red", encoding, null, false, Limits.MIN_WINDOW);
        table.ticks(1);

        red.order(Order.ability(List.of(table.id("hero")), "meteor", 20, 20));
        table.ticks(2);

        assertThat(red.events()).hasSize(5002);
        assertThat(red.picture.entities()).hasSize(1);
        assertThat(red.link.stops).isZero();
        assertThat(red.link.fault).isNull();
    }

    @Test
    void joiningACrowdedBattleOnARaggedMapSendsNothingOverTheLimit() {
        Random random = new Random(1);
        String rows = IntStream.range(0, 200)
                .mapToObj(y -> random.ints(200, 0, 3)
                        .mapToObj(luck -> ".T,".substring(luck, luck + 1))
                        .collect(Collectors.joining("", "'", "'")))
                .collect(Collectors.joining(","));
        String army = "units: [{kind: peasant, count: 6000, area: [0, 0, 200, 200], sight: 1}]";
        Table table = new Table(
                RULES + "map: {rows: [%s]}\nteams: [{name: red, %s}, {name: blue, %s}]".formatted(rows, army, army));
        List<Bot> bots = List.of(table.join(null), table.join("red", Encoding.BINARY, null, false, 0));
        bots.forEach(bot -> bot.session.subscribe(ALL_BUT_STATS));

        table.ticks(2); // A bot checks the size of all that it reads.

        Terrain terrain = table.battle.battle().scenario().terrain();
        for (Bot bot : bots) {
            assertThat(bot.picture.entities()).hasSizeGreaterThan(2500);
            assertThat(bot.all(ServerMessage.Overview.class)).hasSizeGreaterThan(1);
            assertThat(IntStream.range(0, 200 * 200)
                            .filter(cell -> !bot.picture
                                    .groundAt(cell % 200, cell / 200)
                                    .name()
                                    .equals(terrain.grounds()
                                            .get(terrain.groundAt(cell % 200, cell / 200))
                                            .name())))
                    .isEmpty();
        }
    }

    @Test
    void aHelloWithoutACameraLooksAtTheTeamsUnits() {
        Table table = table(
                600,
                true,
                "{kind: peasant, at: [590, 300], ref: far}, {kind: peasant, at: [580, 300]}, {kind: peasant, at: [5, 5]}",
                "{kind: peasant, at: [1, 599]}");
        Bot red = table.join("red");
        table.ticks(1);

        assertThat(red.picture.welcome().camera()).isEqualTo(new Camera(472, 236, 128, 128));
        assertThat(red.picture.entity(table.id("far"))).isNotNull();
    }

    @Test
    void theCountOfUnitsInViewsAgreesWithThePictures() {
        Table table = crowd("walker", 300, 150);
        List<Bot> bots = List.of(
                table.join(null, Encoding.BINARY, CORNER, false, 0), table.join(null, Encoding.JSON, CORNER, true, 0));
        long seen = 0;
        for (int tick = 0; tick < 60; tick++) {
            bots.get(0).look(new Camera(tick * 2, 0, 64, 36));
            table.ticks(1);
            seen += bots.stream().mapToInt(bot -> bot.picture.entities().size()).sum();
        }

        assertThat(table.count("warhost.units.in.views")).isEqualTo((double) seen);
    }
}
