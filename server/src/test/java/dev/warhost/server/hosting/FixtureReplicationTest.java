package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Light;
import dev.warhost.protocol.client.Prop;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.wire.Limits;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How props, cell effects and lights reach clients. */
class FixtureReplicationTest {
    private static final String RULES = """
            include: [standard]
            seed: 5
            victory: none
            lights:
              glow: {radius: 3, colour: "#ffcc88"}
              shaft: {radius: 2, colour: "#ccccff", beam: [200, 0]}
            props:
              post: {health: 20, light: glow}
              moon: {light: shaft}
              cloud: {bounds: [-100, -100, 200, 200]}
              surf: {padding: {weather: {storm: 60}}}
            cellEffects: {tar: {cost: 2}}
            periods: {gloom: {darkness: 0.8, sight: 0.2, litSight: 1}}
            abilities:
              snuff: {range: 99, shape: circle, radius: 1, lineOfSight: false, automatic: false, effects: [{kindle: false}]}
              smash: {range: 99, shape: circle, radius: 1, lineOfSight: false, automatic: false, effects: [{damage: 15}]}
            kinds:
              scout: {speed: 6, sight: 20, brain: none, abilities: [snuff, smash]}
              bearer: {speed: 6, sight: 1, brain: none, light: glow}
            """;

    private static Table table(String map, String red, String blue, String more) {
        return new Table(RULES + """
                map: {width: 256, height: 256, %s}
                teams: [{name: red, units: [%s]}, {name: blue, units: [%s]}]
                %s""".formatted(map, red, blue, more));
    }

    private static Table scene(String map, String more) {
        return table(map, "{kind: scout, at: [4.5, 4.5], ref: hero}", "{kind: scout, at: [250.5, 250.5]}", more);
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void tenThousandStillThingsArriveWholeAndThenCostNoByteAndNoVisit(Encoding encoding) {
        Table table = table(
                "props: [{kind: post, count: 2500, area: [0, 0, 100, 50]}], cellEffects: [{kind: tar, area: [0, 50, 100, 50]}]",
                "{kind: scout, at: [200.5, 200.5], ref: hero}",
                "{kind: scout, at: [250.5, 250.5]}",
                "");
        Camera camera = new Camera(0, 0, 100, 100);
        Bot spectator = table.join(null, encoding, camera, false, Limits.MIN_WINDOW);
        Bot thin = table.join(null, encoding, camera, true, 0);
        Bot red = table.join("red", encoding, camera, false, 0);
        table.ticks(20);
        red.order(Order.move(List.of(table.id("hero")), 150, 240));
        table.ticks(1);
        List<Integer> messages = List.of(spectator.raw.size(), thin.raw.size(), red.raw.size());
        double visits = table.count("warhost.fixtures.visited");

        table.ticks(100);

        for (Bot bot : List.of(spectator, thin)) {
            assertThat(List.of(
                            bot.picture.props().size(),
                            bot.picture.lights().size(),
                            bot.picture.cells().size()))
                    .containsExactly(2500, 2500, 5000);
        }
        assertThat(List.of(spectator.raw.size(), thin.raw.size(), red.raw.size()))
                .isEqualTo(messages);
        assertThat(table.count("warhost.fixtures.visited")).isPositive().isEqualTo(visits);
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void aThingLargerThanTheViewEntersOnceAndLeavesOnce(Encoding encoding) {
        Table table = scene("props: [{kind: cloud, at: [128.5, 128.5]}]", "");
        Bot bot = table.join(null, encoding, new Camera(-30, 100, 10, 10), false, 0);
        List<Integer> shownAt = new ArrayList<>();

        for (int x = -30; x < 300; x++) {
            bot.look(new Camera(x, 100, 10, 10));
            if (!table.ticks(1).bots.get(0).picture.props().isEmpty()) {
                shownAt.add(x);
            }
        }

        assertThat(shownAt.get(0)).isBetween(19 - 32, 19);
        assertThat(shownAt.get(shownAt.size() - 1)).isBetween(228, 228 + 32);
        assertThat(bot.all(Frame.class).stream().flatMap(frame -> frame.enter().stream()))
                .hasSize(1);
        assertThat(leaves(bot)).containsExactly("culled");
    }

    @Test
    void whatReachesOffTheMapIsSentToACameraOutThere() {
        Table table = scene("props: [{kind: cloud, at: [1.5, 1.5]}, {kind: moon, at: [250.5, 9.5]}]", "");
        Bot atCorner = table.join(null, Encoding.JSON, new Camera(-108, -108, 10, 10), false, 0);
        Bot inBeam = table.join(null, Encoding.JSON, new Camera(440, 0, 10, 10), false, 0);
        Bot lost = table.join(null, Encoding.JSON, new Camera(-1e300, 1e300, 10, 10), false, 0);
        table.ticks(1);

        assertThat(atCorner.picture.props()).extracting(Prop::kind).containsExactly("cloud");
        assertThat(inBeam.picture.lights()).extracting(Light::kind).containsExactly("shaft");
        assertThat(inBeam.picture.props()).isEmpty();
        assertThat(lost.last(Frame.class).enter()).isEmpty();
    }

    @Test
    void aStormBringsFoamIntoAViewThatHasNotMoved() {
        Table table = scene("props: [{kind: surf, at: [100.5, 100.5]}]", "weather: [{clear: 1s}, {storm: 1s}]");
        Bot bot = table.join("red", Encoding.BINARY, new Camera(150, 100, 10, 10), false, 0);

        assertThat(table.ticks(15).bots.get(0).picture.props()).isEmpty();
        assertThat(table.ticks(10).bots.get(0).picture.props())
                .extracting(Prop::padding)
                .containsExactly(60.0);
        table.ticks(20);
        assertThat(leaves(bot)).containsExactly("culled");
    }

    @Test
    void nightfallAndALampPutOutChangeTheViewOnTheirOwnTick() {
        Table table = table(
                "props: [{kind: post, at: [20.5, 4.5]}]",
                "{kind: scout, at: [4.5, 4.5], ref: hero}",
                "{kind: scout, at: [19.5, 4.5], ref: lit}, {kind: scout, at: [4.5, 19.5], ref: unlit}",
                "day: [{day: 1100ms}, gloom]");
        Bot red = table.join("red");
        table.ticks(21);
        assertThat(red.picture.entities()).hasSize(3);

        table.ticks(1);
        assertThat(red.picture.sky().period()).isEqualTo("gloom");
        assertThat(red.last(Frame.class).leave()).containsExactly(new Frame.Leave(table.id("unlit"), "hidden"));

        red.order(Order.ability(List.of(table.id("hero")), "snuff", 20.5, 4.5));
        table.ticks(20);
        assertThat(red.all(Frame.class))
                .filteredOn(frame ->
                        frame.events().stream().anyMatch(event -> event.type().equals("ability")))
                .singleElement()
                .satisfies(frame -> assertThat(frame.leave()).contains(new Frame.Leave(table.id("lit"), "hidden")));
    }

    @Test
    void aPropInTheFogStaysAsItWasLastSeenUntilTheSideLooksAgain() {
        Table table = table(
                "props: [{kind: post, at: [60.5, 4.5]}]",
                "{kind: scout, at: [4.5, 4.5], ref: hero}",
                "{kind: scout, at: [62.5, 30.5], ref: vandal}",
                "");
        Bot red = table.join("red");
        Bot spectator = table.join(null);
        table.ticks(1);
        List<Prop> before = red.picture.props();

        table.join("blue").order(Order.ability(List.of(table.id("vandal")), "smash", 60.5, 4.5));
        table.ticks(5);
        assertThat(spectator.picture.props()).extracting(Prop::health).containsExactly(5);
        assertThat(red.picture.props()).isEqualTo(before);

        red.order(Order.move(List.of(table.id("hero")), 45, 4));
        table.ticks(160);
        assertThat(red.picture.props()).isEqualTo(spectator.picture.props());
    }

    @Test
    void aBinaryClientHearsOfACarriedLightOnlyWhenItStartsStopsAndIsBaked() {
        Table table = table("props: []", "{kind: bearer, at: [2, 2], ref: hero}", "{kind: scout, at: [250, 250]}", "");
        Bot red = table.join("red", Encoding.BINARY, new Camera(0, 0, 64, 64), false, 0);
        table.ticks(20);
        int light = red.picture.lights().get(0).id();

        red.order(Order.move(List.of(table.id("hero")), 50, 40));
        table.ticks(300);

        assertThat(red.all(Frame.class).stream().flatMap(frame -> frame.update().stream()))
                .filteredOn(update -> update.id() == light)
                .extracting(Frame.Update::baked)
                .containsExactly(false, null, true);
    }

    @Test
    void aCameraIsServedWhileATurnBattleWaits() {
        Table table = scene("props: [{kind: post, at: [200.5, 200.5]}]", "pacing: turns");
        Bot spectator = table.join(null, Encoding.BINARY, new Camera(0, 0, 20, 20), false, 0);
        table.ticks(100);

        spectator.look(new Camera(190, 190, 20, 20));
        table.ticks(2);

        assertThat(spectator.picture.props()).hasSize(1);
        assertThat(spectator.picture.lights()).hasSize(1);
        assertThat(spectator.picture.entities()).isEmpty();
    }

    private static List<String> leaves(Bot bot) {
        return bot.all(Frame.class).stream()
                .flatMap(frame -> frame.leave().stream())
                .map(Frame.Leave::reason)
                .toList();
    }
}
