package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.sim.Battle;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Seeded scenarios for the {@link Oracle}, and random orders to play them with. */
public final class RandomBattles {
    static final int WIDTH = 100;
    static final int HEIGHT = 70;

    /** Null is a spectator. */
    static final List<String> SEATS = Arrays.asList("ann", "bob", "blue", "green", null, null);

    private static final List<String> SPELLS =
            List.of("lob", "gust", "kindle", "douse", "call", "charm", "mend", "storm");

    private RandomBattles() {}

    /** Units and nothing else. */
    public static String melee(int seed) {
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
                  lob: {range: 30, cooldown: 2s, shape: circle, radius: 4, lineOfSight: false, targets: anyone, automatic: false, effects: [{damage: 40}]}
                kinds:
                  soldier: {health: 100, speed: 4, sight: 5, brain: hunt, abilities: [strike]}
                  archer: {health: 60, speed: 3, sight: 12, brain: guard, abilities: [shoot, lob]}
                  rider: {health: 60, speed: 25, sight: 4, radius: 0, brain: wander}
                  peasant: {health: 30, squad: 4, sight: 2, brain: none}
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
                """.formatted(seed, seed % 4 != 0, rows(seed), army, army, army);
    }

    /** Every replicated type and event, under a changing sky. Some of those in turns start with a deployment. */
    public static String tactics(int seed, boolean inTurns) {
        boolean deploys = inTurns && seed % 2 == 0;
        return """
                include: [standard]
                seed: %d
                fog: %b
                pacing: %s
                roundLength: 1s
                victory: none
                reserve: 40
                day: [{dusk: 2 rounds}, {night: 3 rounds}, {day: 1 round}]
                weather: [{clear: 3 rounds}, {storm: 2 rounds}]
                zones: {north: [30, 20, 40, 12], south: [30, 34, 40, 12], middle: [30, 20, 40, 26], all: [0, 0, 100, 70]}
                map:
                  rows: [%s]
                  props:
                    - {kind: tree, count: 40, area: middle}
                    - {kind: door, count: 40, area: middle}
                    - {kind: post, count: 40, area: all}
                    - {kind: foam, count: 20, area: all}
                    - {kind: cloud, count: 2, area: all}
                    - {kind: beacon, count: 3, area: all}
                  cellEffects: [{kind: mud, area: [10, 28, 60, 2]}, {kind: ice, area: [46, 10, 2, 50]}]
                lights:
                  glow: {radius: 3, colour: "#ffcc88"}
                  shaft: {radius: 9, colour: "#ccccff", beam: [-70, 55]}
                props:
                  post: {bounds: [-0.5, -1.5, 1, 2], padding: {burning: 1}, health: 20, burns: true, light: glow}
                  cloud: {bounds: [-60, -50, 130, 100], padding: {weather: {storm: 20}}}
                  beacon: {health: 60, light: shaft}
                statuses:
                  marked: {duration: 2 rounds, stacking: stack, maxStacks: 3, every: 1 round, effects: [{damage: 2}], light: glow}
                  brave: {modifiers: {armour: 1}}
                abilities:
                  strike: {range: 1.5, cooldown: 500ms, chance: 0.7, effects: [{damage: 4}, {status: marked}]}
                  lob: {range: 30, cooldown: 3s, shape: circle, radius: 4, lineOfSight: false, targets: anyone, automatic: false,
                        cost: {energy: 2, health: 1}, effects: [{damage: 40}, {cellEffect: fire}]}
                  gust: {range: 12, shape: cone, angle: 120, targets: anyone, automatic: false, effects: [{push: 8}]}
                  kindle: {range: 40, shape: circle, radius: 20, lineOfSight: false, automatic: false, effects: [{kindle: true}, {door: toggle}]}
                  douse: {range: 40, shape: circle, radius: 20, lineOfSight: false, automatic: false, effects: [{kindle: false}, {clear: mud}]}
                  call: {range: 30, lineOfSight: false, automatic: false, effects: [{summon: soldier}]}
                  charm: {range: 30, shape: circle, radius: 7, lineOfSight: false, automatic: false, effects: [{convert: true}]}
                  mend: {range: 30, shape: circle, radius: 8, lineOfSight: false, targets: anyone, automatic: false, effects: [{heal: 9}]}
                  storm: {range: 30, lineOfSight: false, automatic: false, effects: [{weather: storm}]}
                kinds:
                  soldier: {health: 60, squad: 3, speed: 4, sight: 5, moves: 8, brain: hunt, abilities: [strike]}
                  mage: {health: 300, sight: 9, moves: 12, actions: 3, energy: 9, energyPerRound: 1, brain: none, abilities: [%s]}
                  scout: {health: 40, speed: 12, sight: 4, moves: 14, brain: wander, light: glow}
                  cart: {health: 150, speed: 6, sight: 2, brain: none, carries: 4, auras: [{status: brave, radius: 3, targets: friends}]}
                teams:
                  - {name: red, seats: [{id: ann}, {id: bob}], %s units: [%s, {kind: mage, count: 2, area: north, owner: ann, data: [1]}]}
                  - {name: blue, alliance: south, %s units: [%s]}
                  - {name: green, alliance: south, units: [%s]}
                """.formatted(
                        seed,
                        seed % 4 != 0,
                        inTurns ? "turns\nturns: {order: " + (seed % 3 == 0 ? "initiative}" : "teams}") : "realtime",
                        rows(seed),
                        String.join(", ", SPELLS),
                        deploys ? "deployment: north," : "",
                        army("north"),
                        deploys ? "deployment: south," : "",
                        army("south"),
                        army("south"));
    }

    /** A few players among sleepers and spawners. Green has a seat, and sleeps too. */
    static String horde(int seed, boolean inTurns) {
        return """
                seed: %d
                fog: %b
                pacing: %s
                roundLength: 1s
                victory: none
                map: {rows: [%s]}
                activation: {teams: [green, dead], grid: 12, areas: [[20, 10, 37, 21]], every: 250ms, linger: 1s}
                abilities:
                  strike: {range: 1.5, cooldown: 500ms, effects: [{damage: 6}]}
                  lob: {range: 40, shape: circle, radius: 6, lineOfSight: false, targets: anyone, automatic: false, effects: [{damage: 7}]}
                  gust: {range: 30, shape: cone, angle: 90, lineOfSight: false, automatic: false, effects: [{push: 9}]}
                  charm: {range: 40, shape: circle, radius: 4, lineOfSight: false, automatic: false, effects: [{convert: true}]}
                kinds:
                  mage: {health: 5000, speed: 6, sight: 5, moves: 6, brain: none, abilities: [strike, lob, gust, charm]}
                  zombie: {health: 12, speed: 2, sight: 3, moves: 2, brain: hunt, abilities: [strike]}
                  stray: {health: 12, speed: 2, sight: 2, moves: 2, brain: wander}
                teams:
                  - {name: red, seats: [{id: ann}, {id: bob}], units: [{kind: mage, count: 2, area: [20, 20, 10, 10]}]}
                  - {name: blue, units: [{kind: mage, count: 1, area: [70, 40, 10, 10]}]}
                  - {name: green, alliance: night, units: [{kind: stray, count: 30, area: [0, 0, 100, 70]}]}
                  - {name: dead, alliance: night, seats: [], units: [{kind: zombie, count: 60, area: [0, 0, 100, 70]}]}
                spawners:
                  graves: {team: dead, kind: zombie, area: [0, 0, 100, 70], cap: 30, initial: 10, count: 3, outOfSight: %2$b}
                  gate: {team: green, kind: stray, area: [30, 20, 6, 6], cap: 4, mode: waves}
                """.formatted(seed, seed % 4 != 0, inTurns ? "turns" : "realtime", rows(seed));
    }

    /** Gives an order that has a fair chance of being accepted, or ends the seat's turn. */
    static void play(Battle battle, Bot bot, Random random) {
        Units units = battle.units();
        int team = battle.scenario()
                .seats()
                .get(new Witness(battle, bot.seat).seat)
                .team();
        List<Integer> own = IntStream.range(0, units.capacity())
                .filter(slot -> units.alive.has(slot) && units.team[slot] == team)
                .boxed()
                .toList();
        if (own.isEmpty() || (battle.turns() != null && random.nextInt(8) == 0)) {
            bot.endTurn();
            return;
        }
        int slot = own.get(random.nextInt(own.size()));
        if (battle.turns() != null && battle.turns().current().unit() != Units.NOBODY) {
            slot = battle.turns().current().unit();
        }
        List<Integer> unit = List.of(units.id[slot]);
        double x = Fixed.toCells(units.x[slot]) + random.nextGaussian(0, 6);
        double y = Fixed.toCells(units.y[slot]) + random.nextGaussian(0, 6);
        List<Integer> abilities =
                battle.scenario().kinds().get(units.kind[slot]).abilities();
        if (units.inside.has(slot)) {
            bot.order(Order.leave(unit));
        } else if (abilities.size() > 1 && random.nextInt(4) > 0) {
            int ability = abilities.get(random.nextInt(abilities.size()));
            bot.order(Order.ability(
                    unit, battle.scenario().abilities().get(ability).name(), x, y));
        } else {
            Order board = Order.enter(unit, nearestCarrier(battle, own, slot));
            bot.order(List.of(Order.move(unit, x, y), Order.attackMove(unit, x, y), board)
                    .get(random.nextInt(3)));
        }
    }

    private static int nearestCarrier(Battle battle, List<Integer> slots, int to) {
        Units units = battle.units();
        return units.id[
                slots.stream()
                        .filter(slot -> battle.scenario()
                                        .kinds()
                                        .get(units.kind[slot])
                                        .traits()
                                        .carries()
                                > 0)
                        .min(Comparator.comparing(slot -> units.distanceTo(slot, units.position(to))))
                        .orElse(to)];
    }

    private static String army(String zone) {
        return Stream.of("soldier, count: 5", "mage, count: 7", "scout, count: 3", "cart, count: 4")
                .map(units -> "{kind: " + units + ", area: " + zone + "}")
                .collect(Collectors.joining(", "));
    }

    private static String rows(int seed) {
        Random random = new Random(seed);
        return IntStream.range(0, HEIGHT)
                .mapToObj(y -> random.ints(WIDTH, 0, 50)
                        .mapToObj(luck -> luck < 4 && y > 0 ? "#~T,".substring(luck, luck + 1) : ".")
                        .collect(Collectors.joining("", "'", "'")))
                .collect(Collectors.joining(", "));
    }
}
