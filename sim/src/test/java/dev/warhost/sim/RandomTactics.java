package dev.warhost.sim;

import static dev.warhost.sim.Arena.SOLDIER;

import dev.warhost.sim.field.Plot;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Goal;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A seeded battle in any pacing that uses every kind of rule, on burning ground, under random orders. With every third seed the map is larger, and two teams have spawners and sleepers all over it. */
public final class RandomTactics {
    public enum Style {
        REAL_TIME,
        TEAMS,
        INITIATIVE
    }

    private static final int SIDE = 20;
    private static final int POISON = 0;
    private static final int STUN = 1;
    private static final int HASTE = 2;

    private static final Ability SLING = Move.of(Effect.Damage.between(2, 19), new Effect.Afflict(POISON, 0))
            .range(5)
            .minRange(1.5)
            .cooldown(8)
            .chance(7000)
            .done();
    private static final Ability SHOVE = Move.of(
                    Effect.Damage.between(1, 5), new Effect.Push(2), new Effect.Afflict(STUN, 0))
            .cooldown(30)
            .done();
    private static final Ability BOMB = Move.of(
                    Effect.Damage.between(10, 40), new Effect.Push(1), new Effect.Cover(Plot.FIRE))
            .range(7)
            .circle(2)
            .targets(Targets.ANYONE)
            .lobbed()
            .cooldown(60)
            .manual()
            .done();
    private static final Ability GUST = Move.of(new Effect.Push(3))
            .range(5)
            .shape(new Shape(Shape.Form.CONE, 90))
            .targets(Targets.ANYONE)
            .chance(8000)
            .cooldown(20)
            .manual()
            .done();
    private static final Ability DRAIN = Move.of(
                    new Effect.Damage(new Amount(3, 9, List.of(new Amount.Share(Amount.Figure.HEALTH, 10))), true),
                    new Effect.Push(-2))
            .range(6)
            .shape(new Shape(Shape.Form.LINE, Fixed.CELL))
            .cost(new Cost(1, 1, 0, 5))
            .cooldown(20)
            .manual()
            .done();
    private static final Ability MEND = Move.of(new Effect.Heal(new Amount(5, 15, List.of())), new Effect.Cure(POISON))
            .range(4)
            .targets(Targets.of(false, true, true))
            .cooldown(20)
            .done();
    private static final Ability CHARM = Move.of(new Effect.Convert(Effect.OWN_TEAM))
            .range(4)
            .chance(5000)
            .cooldown(200)
            .manual()
            .done();
    private static final Ability CALL = Move.of(new Effect.Summon(0, 2, Effect.OWN_TEAM))
            .range(3)
            .cooldown(300)
            .manual()
            .done();

    public final Arena arena;

    private final Random random;
    private final Style style;
    private final int side;

    public RandomTactics(long seed, Style style, boolean fog) {
        this.style = style;
        random = new Random(seed);

        side = seed % 3 == 0 ? 3 * SIDE : SIDE;
        arena = Plot.arena(
                        Plot.climate(new Climate.Spell(Plot.CLEAR, 200), new Climate.Spell(Plot.RAIN, 100)),
                        List.of(),
                        Plot.scatter(random, side, "..........,,,,,,,,#~=TRL"))
                .seed(seed)
                .sides(0, 1, 1)
                .spareSlots(8)
                .statuses(
                        Ailment.lasting(100)
                                .stacking(Status.Stacking.STACK)
                                .every(25, Effect.Damage.between(1, 3))
                                .done(),
                        Ailment.lasting(15).stunning().done(),
                        Ailment.lasting(50)
                                .boon()
                                .changing(Status.Stat.SPEED, 0, 50)
                                .changing(Status.Stat.SIGHT, Fixed.CELL, 0)
                                .changing(Status.Stat.INITIATIVE, 3, 0)
                                .done())
                .script(new Script(
                        List.of(new Zone("shrine", 8, 8, 4, 4)),
                        List.of(
                                When.entering(0).then(new Effect.Afflict(HASTE, 0)),
                                When.on(Trigger.On.ROUND)
                                        .after(Arena.ROUND, Arena.ROUND)
                                        .team(Arena.RED)
                                        .at(10.5, 10.5)
                                        .then(new Effect.Summon(0, 1, Effect.OWN_TEAM))),
                        List.of(new Goal.Hold(List.of(0), 1, GameTime.END / 2, Trigger.ANY_TEAM))));
        if (fog) {
            arena.fog();
        }
        if (style == Style.TEAMS) {
            arena.byTeam();
        } else if (style == Style.INITIATIVE) {
            arena.byInitiative();
        }
        for (int team = 0; team < 3; team++) {
            for (Arena.Type type : types()) {
                arena.fill(team, type.initiative(random.nextInt(5)), 1, 0, 0, SIDE, SIDE)
                        .fill(
                                team,
                                type.with(random.nextBoolean() ? BrainType.HUNT : BrainType.GUARD),
                                1,
                                0,
                                0,
                                SIDE,
                                SIDE);
            }
        }
        if (side > SIDE) {
            addHorde();
        }
    }

    /** Prints the hash of a run in each style, so that a test can compare them with another JVM's. */
    public static void main(String[] args) {
        System.out.print(hashes(Long.parseLong(args[0]), Integer.parseInt(args[1])));
    }

    static List<Long> hashes(long seed, int ticks) {
        List<Long> hashes = new ArrayList<>();
        for (Style style : Style.values()) {
            RandomTactics tactics = new RandomTactics(seed, style, true);
            IntStream.range(0, ticks).forEach(unused -> tactics.step());
            hashes.add(tactics.arena.battle().hash());
        }
        return hashes;
    }

    /** Runs one tick. */
    public void step() {
        Order order = randomOrder();
        int luck = random.nextInt(style == Style.INITIATIVE ? 6 : 16);
        arena.step(commands -> {
            if (luck == 0) {
                commands.endTurn(order.seat());
            } else {
                commands.order(order);
            }
        });
    }

    /** An order for a unit whose turn it is, aimed near it. Many are refused. */
    public Order randomOrder() {
        Units units = arena.units();
        int[] all = arena.slots().toArray();
        int[] ready = Arrays.stream(all).filter(this::isInTurn).toArray();
        if (ready.length == 0) {
            return new Order(0, 0, List.of(1), Action.STOP, Point.NONE, 0, -1, false);
        }
        int slot = ready[random.nextInt(ready.length)];
        int[] near = Arrays.stream(all)
                .filter(other -> arena.distance(slot, other) < 5)
                .toArray();
        long place = Arena.point(nearby(units.x[slot]), nearby(units.y[slot]));
        List<Integer> abilities =
                arena.battle().scenario().kinds().get(units.kind[slot]).abilities();
        Action action = randomAction(slot);
        int target = random.nextInt(3) == 0 ? 0 : units.id[near[random.nextInt(near.length)]];
        if (action == Action.ENTER) {
            target = Arrays.stream(near)
                    .filter(other -> units.side[other] == units.side[slot] && carries(other))
                    .map(other -> units.id[other])
                    .findFirst()
                    .orElse(target);
        }
        return new Order(
                units.team[slot],
                0,
                List.of(units.id[slot]),
                action,
                action == Action.LEAVE && random.nextBoolean() ? Point.NONE : place,
                target,
                abilities.get(random.nextInt(abilities.size())),
                random.nextInt(8) == 0);
    }

    private void addHorde() {
        Arena.Type roamer = types().get(1).sight(4);
        arena.activation(new Activation(List.of(1, 2), 10, List.of(new Zone("", 15, 3, 30, 9)), 4, 0, 12))
                .spawner(
                        new Den(1, 0, 0, side, side)
                                .cap(12)
                                .initial(10)
                                .count(2)
                                .outOfSight(),
                        roamer.with(BrainType.WANDER))
                .spawner(new Den(2, SIDE, 0, SIDE, side).cap(8).initial(8).waves(), roamer.with(BrainType.HUNT))
                .spawner(new Den(0, 0, 0, SIDE, SIDE).cap(2).total(5), roamer);
    }

    private Action randomAction(int slot) {
        if (random.nextBoolean()) {
            return arena.units().inside.has(slot) ? Action.LEAVE : Action.ABILITY;
        }
        return Action.values()[random.nextInt(Action.values().length)];
    }

    private boolean carries(int slot) {
        return arena.battle()
                        .scenario()
                        .kinds()
                        .get(arena.units().kind[slot])
                        .traits()
                        .carries()
                > 0;
    }

    private boolean isInTurn(int slot) {
        return style == Style.REAL_TIME
                || (style == Style.TEAMS
                        ? arena.units().team[slot] == arena.turn().team()
                        : slot == arena.turn().unit());
    }

    private double nearby(int coordinate) {
        return Math.max(0, Math.min(side - 0.01, Fixed.toCells(coordinate) + random.nextDouble(-4, 4)));
    }

    private static List<Arena.Type> types() {
        return List.of(
                SOLDIER.squad(3).with(When.on(Trigger.On.HIT).atOther().then(Effect.Damage.between(1, 6))),
                SOLDIER.with(SLING, SHOVE).with(new Prowess(0, 2000, 2, 5, 0, 0, 0)),
                SOLDIER.squad(2)
                        .with(BOMB, GUST, DRAIN)
                        .with(When.on(Trigger.On.DEATH)
                                .then(Move.of(Effect.Damage.between(20, 30))
                                        .circle(2)
                                        .targets(Targets.ANYONE))),
                SOLDIER.with(MEND, CHARM, CALL).with(new Aura(3 * Fixed.CELL, Targets.of(false, true, false), HASTE)),
                SOLDIER.health(60).armour(2).carrying(2));
    }
}
