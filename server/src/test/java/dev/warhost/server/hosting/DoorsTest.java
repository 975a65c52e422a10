package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Prop;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Frame;
import dev.warhost.sim.space.Fixed;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Doors, from the scenario's text to what a client is sent. */
class DoorsTest {
    /** A gate of three leaves parts the hero from the foe. */
    private static final String KEEP = """
            include: standard
            seed: 1
            victory: none
            zones: {porch: [12, 0, 1, 5]}
            map:
              legend: {D: {prop: door, open: OPEN}}
              rows:
                - "..............#....."
                - "..............D....."
                - "..............D....."
                - "..............D....."
                - "..............#....."
            abilities:
              use-door: {range: 2, automatic: false, effects: [{door: toggle}]}
              slam: {range: 2, shape: circle, radius: 2, automatic: false, effects: [{door: toggle}]}
              ram: {range: 2, automatic: false, effects: [{damage: 60}]}
            kinds:
              scout: {brain: none, speed: 10, sight: 5, moves: 20, actions: 9, abilities: [use-door, slam, ram]}
            teams:
              - {name: red, units: [{kind: scout, at: [START, 2.5], ref: hero}]}
              - {name: blue, units: [{kind: scout, at: [17.5, 2.5], ref: foe}]}
            """;

    private static final double FAR = 1.5;
    private static final double AT_THE_GATE = 13.5;

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void anAbilitySwingsAWholeGateOnceAndSightFollows(String pacing) {
        Table table = keep(pacing, false, AT_THE_GATE, "");
        Bot red = table.join("red");
        table.ticks(2);
        assertThat(red.picture.entities()).hasSize(1);

        order(table, red, Order.ability(hero(table), "use-door", 14.5, 2.5));
        assertThat(leaves(red)).containsExactly(true, true, true);
        assertThat(red.picture.entities()).hasSize(2);

        order(table, red, Order.ability(hero(table), "slam", 14.5, 2.5));
        assertThat(leaves(red)).containsExactly(false, false, false);
        assertThat(red.picture.entities()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void aGateWaitsForItsDoorwayToBeEmpty(String pacing) {
        Table table = keep(pacing, true, 14.5, "");
        Bot red = table.join("red");

        swing(table, "close");
        assertThat(leaves(red)).containsOnly(true);

        order(table, red, Order.move(hero(table), 12.5, 2.5));
        assertThat(leaves(red)).containsOnly(false);
        assertThat(heroX(table)).isBetween(12.4, 12.6);
    }

    @Test
    void openingAWaitingGateCallsItsClosingOff() {
        Table table = keep("realtime", true, 14.5, "");
        Bot red = table.join("red");

        swing(table, "close");
        swing(table, "open");
        order(table, red, Order.move(hero(table), 12.5, 2.5));

        assertThat(leaves(red)).containsOnly(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void aTriggerShutsAGateInAWalkersFace(String pacing) {
        Table table = keep(
                pacing,
                true,
                FAR,
                "triggers: {trap: {when: enter, zone: porch, aim: [14.5, 1.5], effects: [{door: close}]}}");
        Bot red = table.join("red");

        order(table, red, Order.move(hero(table), 16.5, 2.5));

        assertThat(heroX(table)).isBetween(13.0, 14.0);
        assertThat(reports(red)).last().isEqualTo(pacing.equals("turns") ? "blocked" : "unreachable");
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void aDestroyedLeafIsAGapThatNothingCloses(String pacing) {
        Table table = keep(pacing, false, AT_THE_GATE, "");
        Bot red = table.join("red");

        order(table, red, Order.ability(hero(table), "ram", 14.5, 2.5));
        swing(table, "toggle");
        swing(table, "toggle");
        order(table, red, Order.move(hero(table), 16.5, 2.5));

        assertThat(leaves(red)).containsExactly(false, false);
        assertThat(reports(red)).containsExactly("done", "done");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGateThatSwingsInTheFogChangesNoByteUntilItIsSeen(boolean startsOpen) {
        Table still = keep("realtime", startsOpen, FAR, "");
        Table swung = keep("realtime", startsOpen, FAR, "");
        Bot inStill = still.join("red");
        Bot inSwung = swung.join("red");
        still.ticks(2);
        swing(swung, "toggle");

        inStill.order(Order.move(hero(still), 16.5, 2.5));
        inSwung.order(Order.move(hero(swung), 16.5, 2.5));
        still.ticks(12);
        swung.ticks(12);
        assertThat(heroX(swung)).isGreaterThan(6);
        assertThat(inSwung.all(Frame.class)).isEqualTo(inStill.all(Frame.class));

        swung.ticks(40);
        assertThat(leaves(inSwung)).containsOnly(!startsOpen);
        assertThat(reports(inSwung)).containsExactly("told", startsOpen ? "unreachable" : "done");
    }

    @Test
    void onlyItsOwnerIsToldOfAnUnreachableGoalAndAtOnce() {
        Table table = keep("realtime", false, FAR, "fog: false");
        Bot red = table.join("red");
        Bot blue = table.join("blue");
        table.ticks(2);

        red.order(Order.move(hero(table), 16.5, 2.5));
        table.ticks(2);

        assertThat(red.events()).singleElement().satisfies(event -> {
            assertThat(event.type()).isEqualTo("unreachable");
            assertThat(event.seq()).isEqualTo(red.seq);
            assertThat(event.aimX()).isBetween(13.0, 14.0);
        });
        assertThat(blue.events()).isEmpty();
    }

    @Test
    void aBackendIsToldWhenThereIsNoDoor() {
        Table table = keep("realtime", false, FAR, "");

        CompletableFuture<Receipt> reply = table.steer("{'type': 'door', 'at': [3.5, 1], 'action': 'open'}");
        table.ticks(2);

        BackendTest.assertRefused(reply, "no door stands in cell (3, 1)");
    }

    private static Table keep(String pacing, boolean open, double start, String more) {
        return new Table(KEEP.replace("OPEN", String.valueOf(open)).replace("START", String.valueOf(start)) + "pacing: "
                + pacing + "\n" + more);
    }

    private static void swing(Table table, String action) {
        CompletableFuture<Receipt> reply =
                table.steer("{'type': 'door', 'at': [14.5, 3.5], 'action': '" + action + "'}");
        table.ticks(2);
        assertThat(reply).isCompleted();
    }

    private static void order(Table table, Bot bot, Order order) {
        bot.order(order);
        table.ticks(50);
        assertThat(bot.results()).containsOnly("ok");
    }

    private static List<Integer> hero(Table table) {
        return List.of(table.id("hero"));
    }

    private static double heroX(Table table) {
        return Fixed.toCells(table.units().x[table.units().slotOf(table.id("hero"))]);
    }

    private static List<Boolean> leaves(Bot bot) {
        return bot.picture.props().stream().map(Prop::open).toList();
    }

    /** How each order ended, with "told" for each warning that a goal is out of reach. */
    private static List<String> reports(Bot bot) {
        return bot.events().stream()
                .filter(event -> event.seq() != null)
                .map(event -> event.type().equals("unreachable") ? "told" : event.reason())
                .toList();
    }
}
