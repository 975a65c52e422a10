package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ClientMessage.Subscribe;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.sim.state.Counters;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Plays red's part twice, in battles that differ only where red cannot see, and compares every byte that it is sent.
 *
 * <p>Red stays west of column 8 and sees no farther than column 16. Lurkers stand from column 20, within reach of its
 * walks and its spells. Beyond the wall at column 33 two armies fight, summon, die, lay tar and put out lamps, and the
 * player of grey walks about.
 *
 * <p>Two things about turns are public, and so are the same in both battles: when red's turn comes, for which grey plays
 * last and takes a fixed time; and under initiative how many units have a turn, for which nobody dies there.
 */
class SecrecyTest {
    private static final int SEEDS = Integer.getInteger("oracle.seeds", 2);
    private static final int STEPS = 100;
    private static final int TICKS_TO_BAKE_A_LIGHT = 10;
    private static final int TICKS_FOR_THE_AI = 120;
    private static final int TICKS_FOR_GREY = 20;
    private static final Camera WHOLE_MAP = new Camera(0, 0, 64, 24);

    @ParameterizedTest(name = "{0}, {1}, full: {2}")
    @CsvSource({
        "realtime, JSON, false",
        "realtime, BINARY, false",
        "realtime, JSON, true",
        "teams, JSON, false",
        "teams, BINARY, false",
        "teams, JSON, true",
        "initiative, JSON, false"
    })
    void alteringOnlyHiddenStateChangesNoByte(String pacing, Encoding encoding, boolean full) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Table calm = new Table(battle(seed, pacing, false));
            Table wild = new Table(battle(seed, pacing, true));

            Bot inCalm = play(calm, encoding, full, new Random(seed), false);
            Bot inWild = play(wild, encoding, full, new Random(seed), true);

            assertSameBytes(bytes(calm, inCalm), bytes(wild, inWild), seed);
            Counters hidden = wild.battle.battle().counters();
            Counters plain = calm.battle.battle().counters();
            assertThat(hidden.deaths > plain.deaths).isEqualTo(!pacing.equals("initiative"));
            assertThat(hidden.propsDestroyed).isGreaterThan(plain.propsDestroyed);
            assertThat(inWild.all(ServerMessage.CellKindInfo.class)).isNotEmpty();
            assertThat(inWild.all(ServerMessage.Result.class))
                    .anyMatch(result -> result.hits() != null && !result.hits().isEmpty())
                    .anyMatch(result -> pacing.equals("realtime") || result.path() != null);
            assertThat(bytes(wild, inWild))
                    .noneMatch(text -> text.matches(".*(lurker|vandal|cursed|witchfire|tar\").*"));
        }
    }

    @ParameterizedTest(name = "fog: {0}, {1}")
    @CsvSource({"true, JSON", "false, JSON", "false, BINARY"})
    void whereAndHowOftenAnotherSideDeploysChangesNoByte(boolean fog, Encoding encoding) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Table idle = new Table(deployment(seed, fog, 0));
            Table busy = new Table(deployment(seed, fog, 7));

            Bot inIdle = deploy(idle, encoding, new Random(seed), false);
            Bot inBusy = deploy(busy, encoding, new Random(seed), true);

            assertSameBytes(bytes(idle, inIdle), bytes(busy, inBusy), seed);
            assertThat(inBusy.last(ServerMessage.Turn.class).phase()).isEqualTo("deployment");
            busy.bots.forEach(bot -> assertThat(bot.results()).contains("ok"));
        }
    }

    @ParameterizedTest
    @CsvSource({"realtime", "teams"})
    void aHiddenSideThatUsesUpItsReserveChangesNoByte(String pacing) {
        for (int seed = 1; seed <= SEEDS; seed++) {
            Table calm = new Table(withLittleRoom(battle(seed, pacing, false)));
            Table wild = new Table(withLittleRoom(battle(seed, pacing, true)));

            Bot inCalm = play(calm, Encoding.JSON, false, new Random(seed), false);
            Bot inWild = play(wild, Encoding.JSON, false, new Random(seed), true);

            assertSameBytes(bytes(calm, inCalm), bytes(wild, inWild), seed);
            assertThat(wild.battle.battle().counters().droppedSummons)
                    .isGreaterThan(calm.battle.battle().counters().droppedSummons);
            assertThat(wild.units().countOfTeam(0))
                    .as("red's mage and what it summoned")
                    .isGreaterThan(1);
        }
    }

    /** Every round, each vandal summons more than all the reserves together. */
    private static String withLittleRoom(String yaml) {
        return yaml.replace("reserve: 100", "reserve: 2")
                .replace("{kindle: false}", "{kindle: false}, {summon: dummy, count: 12}");
    }

    private static Bot play(Table table, Encoding encoding, boolean full, Random random, boolean greyStirs) {
        boolean inTurns = table.battle.battle().turns() != null;
        Bot red = table.join("red", encoding, WHOLE_MAP, full, 0);
        Bot grey = table.join("grey");
        red.session.subscribe(new Subscribe(true, true, true, false));
        Random greysDice = new Random(0);
        List<Integer> mage = List.of(table.id("mage"));
        int keeper = table.id("keeper");
        for (int step = 0; step < STEPS; step++) {
            table.ticks(3);
            double x = random.nextDouble(64);
            double y = random.nextDouble(24);
            askAbout(red, mage.get(0), x, y, keeper);
            switch (random.nextInt(7)) {
                case 0 -> red.order(Order.move(mage, x / 8, y));
                case 1 -> red.order(Order.ability(mage, "lob", x / 8 + 4, y));
                case 2 -> red.order(Order.ability(mage, "lob", x / 16 + 23, y));
                case 3 -> red.order(Order.ability(mage, "call", x / 16 + 4, y));
                case 4 -> red.order(Order.ability(mage, "lob", keeper));
                case 5 -> red.look(new Camera(x - 20, 0, 10 + y, 24));
                default -> {
                    table.ticks(TICKS_TO_BAKE_A_LIGHT);
                    red.endTurn();
                    table.ticks(inTurns ? TICKS_FOR_THE_AI : 0);
                    for (int tick = 0; tick < TICKS_FOR_GREY; tick++) {
                        if (greyStirs && tick < TICKS_FOR_GREY / 2) {
                            grey.order(Order.move(List.of(keeper), greysDice.nextInt(58, 64), greysDice.nextInt(24)));
                        }
                        table.ticks(1);
                    }
                    grey.endTurn();
                }
            }
        }
        return red;
    }

    private static Bot deploy(Table table, Encoding encoding, Random random, boolean greyStirs) {
        Bot red = table.join("red", encoding, WHOLE_MAP, false, 0);
        Bot grey = table.join("grey");
        red.session.subscribe(new Subscribe(true, true, true, false));
        Random greysDice = new Random(0);
        int mage = table.ticks(2).id("mage");
        int keeper = table.id("keeper");
        for (int step = 0; step < STEPS; step++) {
            if (greyStirs && greysDice.nextBoolean()) {
                grey.order(Order.move(List.of(keeper), greysDice.nextInt(8, 16), greysDice.nextInt(24)));
            }
            table.ticks(random.nextInt(4));
            double x = random.nextDouble(16);
            double y = random.nextDouble(24);
            askAbout(red, mage, x, y, keeper);
            red.order(Order.move(List.of(mage), x, y));
            table.ticks(1);
        }
        return red;
    }

    private static void askAbout(Bot bot, int unit, double x, double y, int hiddenUnit) {
        bot.ask(Preview.of(unit, "lob", x, y));
        bot.ask(Preview.of(unit, "gust", x, y));
        bot.ask(Preview.of(unit, "lob", hiddenUnit));
        bot.ask(Reach.of(unit, x / 2, y));
    }

    private static List<String> bytes(Table table, Bot bot) {
        return bot.bytes().stream()
                .map(text -> text.replace(table.battle.id(), "ID"))
                .toList();
    }

    /** Names the first message that differs. */
    private static void assertSameBytes(List<String> expected, List<String> actual, int seed) {
        for (int i = 0; i < Math.min(expected.size(), actual.size()); i++) {
            assertThat(actual.get(i)).as("message %d with seed %d", i, seed).isEqualTo(expected.get(i));
        }
        assertThat(actual).hasSameSizeAs(expected);
    }

    private static String battle(int seed, String pacing, boolean wild) {
        Random random = new Random(seed);
        boolean mortal = !pacing.equals("initiative");
        String health = mortal ? "" : ", health: 9000, maxHealth: 9000";
        String dummies = repeat(12, i -> unit("dummy", 8 + random.nextInt(4), 2 * i, ""));
        String lurkers = repeat(9, i -> unit("lurker", 20 + i, random.nextInt(24), health));
        String vandals = "{kind: vandal, count: 6, area: east%s},".formatted(health);
        String idlers = mortal ? "" : "{kind: dummy, count: 6, area: east},";
        String moreIdlers = mortal ? "" : "{kind: dummy, count: 9, area: east},";
        String tar = wild ? "{kind: tar, area: [20, %d, 8, 9]},".formatted(random.nextInt(15)) : "";
        return rules(seed, pacing, tar)
                + """
                teams:
                  - {name: red, units: [{kind: mage, at: [2.5, 12.5], ref: mage, initiative: 9}]}
                  - {name: green, units: [{kind: dummy, at: [57.5, 0.5]}, %s]}
                  - {name: black, units: [{kind: dummy, at: [57.5, 23.5]}, %s]}
                  - {name: blue, units: [%s]}
                  - {name: grey, units: [{kind: mage, at: [63.5, 0.5], ref: keeper, initiative: 0}]}
                """.formatted(wild ? lurkers + vandals : moreIdlers + idlers, wild ? vandals : idlers, dummies);
    }

    private static String deployment(int seed, boolean fog, int lurkers) {
        return rules(seed, "teams", "") + """
                fog: %b
                teams:
                  - {name: grey, deployment: middle, units: [{kind: mage, ref: keeper}, %s]}
                  - {name: red, deployment: west, units: [{kind: mage, at: [2.5, 12.5], ref: mage}]}
                """.formatted(fog, repeat(lurkers, i -> unit("lurker", 8, 3 * i, "")));
    }

    private static String rules(int seed, String pacing, String hiddenCells) {
        String row = "'" + ".".repeat(33) + "#" + ".".repeat(30) + "'";
        return """
                include: [standard]
                seed: %d
                pacing: %s
                roundLength: 1s
                victory: none
                reserve: 100
                day: [{dusk: 2 rounds}, {night: 5 rounds}]
                weather: [{clear: 6 rounds}, {rain: 3 rounds}]
                zones: {west: [0, 0, 8, 24], middle: [8, 0, 8, 24], east: [38, 2, 18, 20]}
                map:
                  rows: [%s]
                  props: [{kind: post, count: 12, area: [0, 0, 12, 24]}, {kind: post, count: 60, area: east}]
                  cellEffects: [%s {kind: mud, area: [3, 3, 6, 6]}]
                lights: {glow: {radius: 2, colour: "#ffcc88"}, witchfire: {radius: 3, colour: "#88ff88"}}
                props: {post: {health: 30, light: glow}}
                cellEffects: {tar: {cost: 3, light: witchfire}}
                statuses:
                  cursed: {every: 1 round, effects: [{damage: 1}], light: witchfire}
                  singed: {duration: 2 rounds, modifiers: {armour: -1}}
                abilities:
                  lob: {range: 40, shape: circle, radius: 2, lineOfSight: false, targets: anyone, automatic: false,
                        effects: [{damage: {min: 5, max: 9}}, {status: singed}, {cellEffect: fire}]}
                  gust: {range: 30, shape: cone, angle: 90, automatic: false, effects: [{damage: 1}, {push: 16}]}
                  call: {range: 30, lineOfSight: false, automatic: false, effects: [{summon: dummy}]}
                  maul: {range: 2, cooldown: 3s, effects: [{damage: 25}, {status: cursed}]}
                kinds:
                  mage: {health: 9000, speed: 8, sight: 5, moves: 20, actions: 9, brain: none, light: glow, abilities: [lob, gust, call]}
                  dummy: {health: 9000, speed: 0, radius: 0, sight: 1, initiative: 5, brain: guard}
                  lurker: {health: 30, speed: 0, sight: 1, initiative: 5, brain: guard, statuses: [cursed]}
                  imp: {health: 5, sight: 1, speed: 0, brain: guard, statuses: [cursed]}
                  vandal:
                    health: 40
                    sight: 6
                    initiative: 5
                    brain: hunt
                    abilities: [maul]
                    triggers:
                      havoc: {when: timer, every: 1 round, radius: 2, effects: [{damage: 30}, {cellEffect: tar}, {kindle: false}]}
                      spawn: {when: death, effects: [{summon: imp}]}
                """.formatted(
                        seed,
                        pacing.equals("realtime") ? pacing : "turns\nturns: {order: " + pacing + "}",
                        String.join(",", Collections.nCopies(24, row)),
                        hiddenCells);
    }

    private static String unit(String kind, int cellX, int cellY, String figures) {
        return "{kind: %s, at: [%d.5, %d.5]%s},".formatted(kind, cellX, cellY, figures);
    }

    private static String repeat(int count, IntFunction<String> entry) {
        return IntStream.range(0, count).mapToObj(entry).collect(Collectors.joining());
    }
}
