package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.AbilityInfo;
import dev.warhost.protocol.message.ServerMessage.Place;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How turn play, statuses, reserves, carriers and changes of team reach clients. */
class TacticsReplicationTest {
    private static final String RULES = """
            seed: 5
            victory: none
            zones: {west: [0, 0, 8, 8], east: [8, 0, 8, 8]}
            statuses:
              hexed: {duration: 3 rounds, harmful: true}
              blessed: {harmful: false}
            abilities:
              hex: {range: 9, minRange: 1, cooldown: 2 rounds, shape: cone, angle: 60, targets: [enemies, friends], automatic: false,
                    cost: {actions: 1, moves: 2, energy: 3}, effects: [{status: hexed}]}
              charm: {range: 9, automatic: false, effects: [{convert: true}]}
            kinds:
              witch: {speed: 6, sight: 6, moves: 20, actions: 2, energy: 10, brain: none, abilities: [hex, charm]}
              monk: {sight: 2, brain: none, statuses: [blessed]}
              cart: {speed: 6, sight: 1, moves: 9, brain: none, carries: 2}
            """;

    private static Table table(String settings, String red, String blue) {
        return new Table(RULES + """
                map: {width: 200, height: 40}
                teams: [{name: red, %s}, {name: blue, %s}]
                %s""".formatted(red, blue, settings));
    }

    private static Table duel(String settings) {
        return table(
                settings,
                "units: [{kind: witch, at: [2.5, 2.5], ref: hero}]",
                "units: [{kind: witch, at: [6.5, 2.5], ref: foe, owner: blue}, {kind: monk, at: [190.5, 30.5]}]");
    }

    @Test
    void aKindComesWithItsAbilitiesAndTheStatusesTheyGiveButNothingHiddenIsDescribed() {
        Table table = duel("pacing: turns");
        Bot red = table.join("red");
        table.ticks(2);

        assertThat(red.picture.kind("witch").abilities().get(0))
                .isEqualTo(new AbilityInfo(
                        0,
                        "hex",
                        9,
                        240,
                        0,
                        false,
                        "cone",
                        null,
                        60.0,
                        1,
                        List.of("enemies", "friends"),
                        new ServerMessage.Cost(1, 2, 3, 0),
                        true));
        assertThat(red.picture.statusKind("hexed").harmful()).isTrue();
        assertThat(red.bytes()).noneMatch(text -> text.contains("monk") || text.contains("blessed"));
    }

    @ParameterizedTest
    @CsvSource({"JSON, true", "BINARY, true", "BINARY, false"})
    void aLateJoinerGetsStatusesAndOnlyItsOwnPointsEnergyAndCooldowns(Encoding encoding, boolean fog) {
        Table table = duel("pacing: turns\nfog: " + fog);
        table.join("red").order(Order.ability(List.of(table.id("hero")), "hex", 6.5, 2.5));
        table.ticks(50);

        Bot red = table.join("red", encoding, new Camera(0, 0, 9, 9), false, 0);
        Bot blue = table.join("blue", encoding, new Camera(0, 0, 9, 9), false, 0);
        Bot spectator = table.join(null, encoding, new Camera(0, 0, 9, 9), false, 0);
        table.ticks(2);

        Entity hero = red.picture.entity(table.id("hero"));
        assertThat(reserves(hero)).containsExactly(7, 1, 18.0, List.of(new Frame.Cooldown("hex", 3)));
        assertThat(spectator.picture.entity(hero.id())).isEqualTo(hero);
        assertThat(reserves(blue.picture.entity(hero.id()))).containsExactly(null, null, null, List.of());
        assertThat(red.picture.entity(table.id("foe")).statuses()).containsExactly(new Frame.Status("hexed", 1, 4));
    }

    @ParameterizedTest
    @CsvSource({"JSON, realtime", "BINARY, turns"})
    void aChangeOfTeamMovesSightAndSecretsOnItsOwnTick(Encoding encoding, String pacing) {
        Table table = table(
                "pacing: " + pacing,
                "units: [{kind: witch, at: [2.5, 2.5], ref: hero}]",
                "units: [{kind: witch, at: [7.5, 2.5], ref: foe, owner: blue}, {kind: monk, at: [9.5, 2.5], ref: monk}]");
        Bot red = table.join("red", encoding, null, false, 0);
        Bot blue = table.join("blue", encoding, null, false, 0);
        table.ticks(2);
        int foe = table.id("foe");

        red.order(Order.ability(List.of(table.id("hero")), "charm", foe));
        table.ticks(20);

        assertThat(frameWith("converted", red).enter())
                .extracting(Frame.Enter::id)
                .containsExactly(table.id("monk"));
        assertThat(frameWith("converted", blue).leave()).containsExactly(new Frame.Leave(table.id("hero"), "hidden"));
        assertThat(red.picture.entity(foe))
                .extracting(Entity::team, Entity::owner, Entity::energy)
                .containsExactly("red", null, 10);
        assertThat(blue.picture.entity(foe))
                .extracting(Entity::team, Entity::owner, Entity::energy)
                .containsExactly("red", null, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"realtime", "turns"})
    void onlyItsOwnSideKnowsOfAPassengerEvenWithoutFog(String pacing) {
        Table table = table(
                "fog: false\npacing: " + pacing,
                "units: [{kind: witch, at: [2.5, 2.5], ref: hero}, {kind: cart, at: [3.5, 2.5], ref: cart}]",
                "units: [{kind: monk, at: [9.5, 9.5]}]");
        Bot red = table.join("red");
        Bot blue = table.join("blue");
        int hero = table.ticks(2).id("hero");

        red.order(Order.enter(List.of(hero), table.id("cart")));
        table.ticks(20);
        red.order(Order.move(List.of(table.id("cart")), 8.5, 2.5));
        table.ticks(40);

        assertThat(red.picture.entity(hero))
                .extracting(Entity::inside, Entity::x)
                .containsExactly(table.id("cart"), 8.5);
        assertThat(frameWith("entered", blue).leave()).containsExactly(new Frame.Leave(hero, "hidden"));

        red.order(Order.leave(List.of(hero)));
        table.ticks(20);
        assertThat(red.picture.entity(hero).inside()).isNull();
        assertThat(frameWith("left", blue).enter()).extracting(Frame.Enter::id).containsExactly(hero);
    }

    @ParameterizedTest
    @EnumSource(Encoding.class)
    void aWalkIsAJumpWithItsPathCutToWhatWasSeenWhereverTheCameraIs(Encoding encoding) {
        Table table = table(
                "pacing: turns",
                "units: [{kind: witch, at: [0.5, 10.5], ref: hero}]",
                "units: [{kind: cart, at: [5.5, 11.5]}, {kind: cart, at: [5.5, 9.5]}, {kind: cart, at: [12.5, 11.5]}]");
        Bot red = table.join("red", encoding, new Camera(0, 0, 30, 30), false, 0);
        Bot blue = table.join("blue", encoding, new Camera(150, 0, 30, 30), false, 0);
        table.ticks(2);

        red.order(Order.move(List.of(table.id("hero")), 19.5, 10.5));
        table.ticks(20);

        Frame walk = frameWith("moved", red);
        assertThat(walk.events().get(0).path()).hasSize(20);
        assertThat(walk.update())
                .filteredOn(update -> update.id() == table.id("hero"))
                .extracting(update -> List.of(update.x(), update.velocityX()))
                .containsExactly(List.of(19.5, 0.0));
        assertThat(blue.events())
                .extracting(Frame.Event::path)
                .containsExactly(List.of(new Place(5.5, 10.5)), List.of(new Place(12.5, 10.5)));
        assertThat(blue.picture.entities()).isEmpty();
        assertThat(blue.picture.kind("witch")).isNotNull();
    }

    @Test
    void deploymentIsUnseenEvenWithoutFogAndEndsInOneFrame() {
        Table table = table(
                "pacing: turns\nfog: false",
                "deployment: west, units: [{kind: witch, ref: hero}]",
                "deployment: east, units: [{kind: monk, ref: foe}]");
        Bot red = table.join("red");
        Bot blue = table.join("blue");
        int messages = table.ticks(3).bots.get(0).raw.size();

        blue.order(Order.move(List.of(table.id("foe")), 8.5, 0.5));
        table.ticks(5);
        assertThat(red.raw).hasSize(messages);
        assertThat(red.picture.entities()).hasSize(1);

        table.bots.forEach(Bot::endTurn);
        table.ticks(5);
        assertThat(red.picture.entity(table.id("foe")))
                .extracting(Entity::x, Entity::y)
                .containsExactly(8.5, 0.5);
    }

    private static List<Object> reserves(Entity unit) {
        return Arrays.asList(unit.energy(), unit.actions(), unit.moves(), unit.cooldowns());
    }

    private static Frame frameWith(String eventType, Bot bot) {
        return bot.all(Frame.class).stream()
                .filter(frame ->
                        frame.events().stream().anyMatch(event -> event.type().equals(eventType)))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + eventType + " in " + bot.messages));
    }
}
