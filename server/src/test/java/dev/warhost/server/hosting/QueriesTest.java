package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.TurnHostingTest.SKIRMISH;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Hit;
import dev.warhost.protocol.message.ServerMessage.Place;
import dev.warhost.protocol.message.ServerMessage.Range;
import dev.warhost.protocol.message.ServerMessage.Result;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueriesTest {
    private final Table table = new Table(SKIRMISH);
    private final int hero = table.id("hero");
    private final int foe = table.id("foe");
    private final Preview strike = Preview.of(hero, "strike", foe);
    private final Bot red = table.join("red");

    @ParameterizedTest
    @ValueSource(strings = {"turns", "realtime"})
    void aPreviewIsAnsweredFromTheCacheAndLeavesNoTrace(String pacing) {
        Table asked = new Table(SKIRMISH.replace("turns", pacing));
        Table unasked = new Table(SKIRMISH.replace("turns", pacing));
        Bot asker = asked.join("red");
        IntStream.range(0, 3).forEach(unused -> asker.ask(strike));
        for (Table each : List.of(asked, unasked)) {
            each.ticks(2).join("red");
            each.ticks(1);
        }

        assertThat(asker.all(Result.class))
                .hasSize(3)
                .extracting(Result::hits)
                .containsOnly(List.of(new Hit(foe, new Range(8, 12), 0.75, List.of("dazed"), null, null, null)));
        assertThat(List.of(asked.count("warhost.preview.misses"), asked.count("warhost.preview.hits")))
                .containsExactly(1.0, 2.0);
        assertThat(asked.count("warhost.queries", "result", "ok")).isEqualTo(3);
        assertThat(asked.bots.get(1).picture.welcome().lastSeq()).isZero();
        assertThat(asked.battle.battle().hash())
                .isEqualTo(unasked.battle.battle().hash());
    }

    @Test
    void aPreviewNamesWhatItHasNoFiguresForAndPromisesNoStatusForWhichThereIsNoRoom() {
        Table asked = new Table("""
        include: [standard]
        map: {width: 8, height: 8}
        statuses: {a: {}, b: {}, c: {}, d: {}, e: {}, f: {}, g: {}, h: {}, i: {}}
        abilities:
          curse:
            range: 5
            effects: [{status: a}, {status: b}, {status: c}, {status: d}, {status: e}, {status: f}, {status: g}]
          hex: {range: 5, effects: [{status: h}, {status: i}, {status: a}, {convert: true}, {cellEffect: fire}]}
        kinds: {witch: {brain: none, abilities: [curse, hex]}}
        teams:
          - {name: red, units: [{kind: witch, at: [1.5, 1.5], ref: hero}]}
          - {name: blue, units: [{kind: witch, at: [3.5, 1.5], ref: foe}]}
        """);
        Bot witch = asked.join("red");
        witch.order(Order.ability(List.of(asked.id("hero")), "curse", asked.id("foe")));
        asked.ticks(3);

        witch.ask(Preview.of(asked.id("hero"), "hex", asked.id("foe")));
        asked.ticks(1);

        Hit hit = witch.last(Result.class).hits().get(0);
        assertThat(hit.statuses()).containsExactly("h", "a");
        assertThat(hit.also()).containsExactly("convert", "cell-effect");
    }

    @Test
    void reachGivesCostsInPointsAndThePathInCells() {
        red.ask(Reach.of(hero, 2.2, 4.9));
        table.ticks(1);

        Result answer = red.last(Result.class);
        ServerMessage.ReachCells cells = answer.reach();
        assertThat(answer.path()).containsExactly(new Place(2.5, 2.5), new Place(2.5, 3.5), new Place(2.5, 4.5));
        assertThat(IntStream.of(2, 3).mapToObj(y -> cells.costs().get((y - cells.y()) * cells.width() + 3 - cells.x())))
                .containsExactly(-1.0, 1.5);
    }

    @Test
    void anAnswerFollowsTheClientsEarlierOrdersAndTheirFrames() {
        red.ask(strike);
        red.order(Order.move(List.of(hero), 2.5, 3.5));
        red.order(Order.move(List.of(hero), 2.5, 5.5));
        red.ask(strike);
        table.ticks(4);

        assertThat(red.all(Result.class))
                .extracting(Result::obstacle)
                .containsExactly(null, null, null, "out-of-range");
        assertThat(red.types()).endsWith("Frame", "Result");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 5})
    void aLaterOrderNeverOvertakesAQueryWhetherTheBattleTicksOrRests(int ticksBefore) {
        table.ticks(ticksBefore);
        red.ask(strike);
        red.order(Order.move(List.of(hero), 2.5, 5.5));
        table.ticks(3);

        assertThat(red.all(Result.class)).extracting(Result::query).containsExactly("preview", null);
        assertThat(red.all(Result.class).get(0).obstacle()).isNull();
    }

    @Test
    void everyRefusalNamesItsQueryAndAHiddenUnitIsAnUnknownOne() {
        Bot spectator = table.join(null);
        spectator.ask(strike);
        red.ask(Preview.of(hero, "strike", table.id("scout")));
        red.ask(Preview.of(hero, "strike", 1));
        red.ask(Preview.of(hero, "dance", foe));
        red.ask(Reach.of(foe));
        red.ask(Reach.of(hero, -1, 0));
        table.ticks(1);
        red.resign();
        table.ticks(2);
        red.ask(strike);
        table.ticks(1);

        List<Result> results = red.all(Result.class);
        assertThat(spectator.results()).containsExactly("spectator");
        assertThat(red.results())
                .containsExactly(
                        "unknown-target",
                        "unknown-target",
                        "unknown-ability",
                        "not-yours",
                        "off-map",
                        "ok",
                        "not-running");
        assertThat(results.get(0).error()).isEqualTo(results.get(1).error());
        assertThat(results)
                .extracting(Result::query)
                .containsExactly("preview", "preview", "preview", "reach", "reach", null, "preview");
    }

    @Test
    void answersThatAClientLeavesUnreadHaveALimit() {
        red.link.allow(0);
        table.ticks(1);
        IntStream.range(0, Allowance.MAX_WHILE_BEHIND + 2).forEach(unused -> red.ask(Reach.of(hero)));
        table.ticks(1);
        red.link.allow(Long.MAX_VALUE);
        red.ask(Reach.of(hero));
        table.ticks(1);

        assertThat(red.results()).endsWith("ok", "queue-full", "queue-full", "ok");
        assertThat(table.count("warhost.queries", "result", "queue-full")).isEqualTo(2);
    }
}
