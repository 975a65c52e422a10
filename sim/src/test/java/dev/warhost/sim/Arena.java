package dev.warhost.sim;

import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.events.OrderEnding;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Aura;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Traits;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Victory;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Ground;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.turns.Turn;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Sets up a battle in a few lines. Team i has seat i, and is on side i unless it is allied. Distances are in cells. */
public final class Arena {
    public static final int RED = 0;
    public static final int BLUE = 1;
    public static final int GREEN = 2;

    /** In ticks. */
    public static final int ROUND = 120;

    public static final Ability SWORD = ability(1.5, 10, 10);
    public static final Ability BOW = ability(7, 20, 10);

    public record Type(
            int health,
            double speed,
            double sight,
            double radius,
            int armour,
            BrainType brain,
            int thinkTicks,
            List<Ability> abilities,
            Prowess prowess,
            Traits traits) {
        public Type with(Prowess other) {
            return new Type(health, speed, sight, radius, armour, brain, thinkTicks, abilities, other, traits);
        }

        public Type with(Traits other) {
            return new Type(health, speed, sight, radius, armour, brain, thinkTicks, abilities, prowess, other);
        }

        public Type with(BrainType other) {
            return new Type(health, speed, sight, radius, armour, other, thinkTicks, abilities, prowess, traits);
        }

        public Type with(Ability... others) {
            return new Type(health, speed, sight, radius, armour, brain, thinkTicks, List.of(others), prowess, traits);
        }

        public Type with(Trigger... triggers) {
            return with(new Traits(
                    List.of(triggers),
                    traits.auras(),
                    traits.statuses(),
                    traits.immunities(),
                    traits.light(),
                    traits.carries(),
                    traits.squad()));
        }

        public Type with(Aura aura) {
            return with(new Traits(
                    traits.triggers(),
                    List.of(aura),
                    traits.statuses(),
                    traits.immunities(),
                    traits.light(),
                    traits.carries(),
                    traits.squad()));
        }

        public Type carrying(int places) {
            return with(new Traits(
                    traits.triggers(),
                    traits.auras(),
                    traits.statuses(),
                    traits.immunities(),
                    traits.light(),
                    places,
                    traits.squad()));
        }

        public Type squad(int members) {
            return with(new Traits(
                    traits.triggers(),
                    traits.auras(),
                    traits.statuses(),
                    traits.immunities(),
                    traits.light(),
                    traits.carries(),
                    members));
        }

        public Type initiative(int value) {
            return with(new Prowess(
                    prowess.power(),
                    prowess.evasion(),
                    prowess.actions(),
                    prowess.moves(),
                    value,
                    prowess.energy(),
                    prowess.energyPerRound()));
        }

        public Type health(int other) {
            return new Type(other, speed, sight, radius, armour, brain, thinkTicks, abilities, prowess, traits);
        }

        public Type armour(int other) {
            return new Type(health, speed, sight, radius, other, brain, thinkTicks, abilities, prowess, traits);
        }

        public Type sight(double other) {
            return new Type(health, speed, other, radius, armour, brain, thinkTicks, abilities, prowess, traits);
        }

        public Type thinkingEvery(int ticks) {
            return new Type(health, speed, sight, radius, armour, brain, ticks, abilities, prowess, traits);
        }
    }

    public static final Type SOLDIER =
            new Type(100, 4, 8, 0.4, 0, BrainType.NONE, 5, List.of(SWORD), Prowess.DEFAULT, Traits.NONE);
    public static final Type PEASANT = SOLDIER.with(new Ability[0]).health(30);

    /** An event, with ids for slots. */
    public record Logged(int tick, Events.Type type, int subject, int other, int damage, OrderEnding ending) {}

    public final List<Logged> log = new ArrayList<>();
    private final Terrain terrain;
    private final List<Type> types = new ArrayList<>();
    private final List<Placement> placements = new ArrayList<>();
    private List<Integer> sides = List.of(0, 1);
    private List<Seat> seats;
    private TurnRules turns;
    private Setting setting = Setting.BARE;
    private List<Status> statuses = List.of();
    private Script script = Script.NONE;
    private Extensions extensions = Extensions.EMPTY;
    private long seed = 1;
    private boolean fog;
    private Victory victory = Victory.NONE;
    private int timeLimit;
    private int tickRate = 20;
    private int spareSlots;
    private long seq;
    private Crew crew = Crew.ALONE;
    private Battle battle;

    public Arena(Terrain terrain) {
        this.terrain = terrain;
    }

    public static Arena open(int width, int height) {
        return new Arena(Terrain.open(width, height));
    }

    /** With {@code #} a wall, {@code ~} water, {@code T} forest and {@code ,} rough. */
    public static Arena of(String... rows) {
        String cells = String.join("", rows);
        return new Arena(terrain(rows[0].length(), rows.length, cell -> ".#~T,".indexOf(cells.charAt(cell))));
    }

    public static Terrain terrain(int width, int height, IntUnaryOperator groundOfCell) {
        byte[] cells = new byte[width * height];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = (byte) groundOfCell.applyAsInt(cell);
        }
        return new Terrain(
                width, height, List.of(Ground.OPEN, Ground.WALL, Ground.WATER, Ground.FOREST, Ground.ROUGH), cells);
    }

    public static Terrain scatteredTerrain(int width, int height, Random random) {
        return terrain(width, height, cell -> random.nextInt(8) == 0 ? 1 + random.nextInt(4) : 0);
    }

    public static Ability ability(double range, int cooldownTicks, int damage) {
        return Move.of(Effect.Damage.between(damage, damage))
                .range(range)
                .cooldown(cooldownTicks)
                .done();
    }

    public static Ability blast(double range, double radius, boolean friendlyFire) {
        return Move.of(Effect.Damage.between(50, 50))
                .range(range)
                .cooldown(40)
                .circle(radius)
                .targets(Targets.of(true, friendlyFire, false))
                .lobbed()
                .manual()
                .done();
    }

    public Arena seed(long value) {
        seed = value;
        return this;
    }

    public Arena turns(TurnRules rules) {
        turns = rules;
        return this;
    }

    public Arena setting(Setting value) {
        setting = value;
        return this;
    }

    public Arena statuses(Status... all) {
        statuses = List.of(all);
        return this;
    }

    public Arena script(Script value) {
        script = value;
        return this;
    }

    /** Comes after {@link #script}. */
    public Arena activation(Activation rule) {
        return script(new Script(script.zones(), script.triggers(), script.goals(), script.spawners(), rule));
    }

    /** Comes after {@link #script}. */
    public Arena spawner(Den den, Type type) {
        List<Spawner> all = new ArrayList<>(script.spawners());
        all.add(den.of(kind(type)));
        return script(new Script(script.zones(), script.triggers(), script.goals(), all, script.activation()));
    }

    public Arena extensions(Extensions value) {
        extensions = value;
        return this;
    }

    public Arena byTeam() {
        return turns(TurnRules.BY_TEAM);
    }

    public Arena byInitiative() {
        return turns(new TurnRules(TurnRules.Order.INITIATIVE, true, 0, List.of(), 0));
    }

    /** Makes a type known without placing it. Kinds are numbered in the order of their first mention. */
    public int kind(Type type) {
        if (!types.contains(type)) {
            types.add(type);
        }
        return types.indexOf(type);
    }

    public Arena fog() {
        fog = true;
        return this;
    }

    public Arena toTheDeath() {
        victory = Victory.LAST_TEAM_STANDING;
        return this;
    }

    public Arena timeLimit(int ticks) {
        timeLimit = ticks;
        return this;
    }

    public Arena tickRate(int rate) {
        tickRate = rate;
        return this;
    }

    public Arena sides(Integer... sideOfEachTeam) {
        sides = List.of(sideOfEachTeam);
        return this;
    }

    public Arena seats(Seat... all) {
        seats = List.of(all);
        return this;
    }

    /** For each side. */
    public Arena spareSlots(int count) {
        spareSlots = count;
        return this;
    }

    public Arena put(String ref, int team, Type type, double x, double y) {
        return putOwned(ref, team, Placement.ANY_SEAT, type, x, y);
    }

    public Arena putOwned(String ref, int team, int owner, Type type, double x, double y) {
        placements.add(placement(team, owner, type, new Placement.At(Fixed.fromCells(x), Fixed.fromCells(y)), ref));
        return this;
    }

    public Arena fill(int team, Type type, int count, int x, int y, int width, int height) {
        placements.add(army(team, type, new Placement.Area(x, y, width, height, count)));
        return this;
    }

    public Placement army(int team, Type type, Placement.Area area) {
        return placement(team, Placement.ANY_SEAT, type, area, null);
    }

    public Battle battle() {
        if (battle == null) {
            List<Ability> abilities = abilities();
            List<Kind> kinds = types.stream()
                    .map(type -> new Kind(
                            "kind",
                            figures(type),
                            type.abilities().stream().map(abilities::indexOf).toList(),
                            type.traits()))
                    .toList();
            List<Team> teams =
                    sides.stream().map(side -> new Team("team", side)).toList();
            List<Seat> oneEach = IntStream.range(0, teams.size())
                    .mapToObj(team -> new Seat("seat", team))
                    .toList();
            int capacity = spareSlots * (1 + Collections.max(sides))
                    + script.spawners().stream().mapToInt(Spawner::room).sum()
                    + placements.stream().mapToInt(each -> each.where().count()).sum();
            battle = new Battle(
                    new Scenario(
                            "test",
                            tickRate,
                            ROUND,
                            turns,
                            seed,
                            fog,
                            terrain,
                            setting,
                            abilities,
                            statuses,
                            kinds,
                            teams,
                            seats == null ? oneEach : seats,
                            placements,
                            script,
                            extensions,
                            victory,
                            timeLimit,
                            capacity),
                    crew);
        }
        return battle;
    }

    /** Puts a battle loaded from this one's saved state in its place. */
    public Arena reload(boolean sameRules) {
        battle = Battle.load(battle().scenario(), battle.save(), sameRules);
        return this;
    }

    public Arena crew(Crew other) {
        crew = other;
        return this;
    }

    public Units units() {
        return battle().units();
    }

    public Arena run(int ticks) {
        for (int i = 0; i < ticks && battle().outcome() == null; i++) {
            step(Commands.Source.NONE);
        }
        return this;
    }

    public void step(Commands.Source source) {
        battle().step(source, Phase.Listener.NONE);
        Events events = battle.events();
        for (int i = 0; i < events.count(); i++) {
            int other = events.other(i) == Units.NOBODY ? 0 : units().id[events.other(i)];
            OrderEnding ending = events.type(i) == Events.Type.ORDER_DONE ? events.ending(i) : null;
            log.add(new Logged(
                    battle.tick(), events.type(i), units().id[events.subject(i)], other, events.amount(i), ending));
        }
    }

    /** Runs one tick with this order in it. */
    public Verdict order(
            int seat, List<Integer> ids, Action action, long place, int target, Ability ability, boolean queued) {
        Order order =
                new Order(seat, ++seq, ids, action, place, target, abilities().indexOf(ability), queued);
        Verdict[] verdict = new Verdict[1];
        step(commands -> verdict[0] = commands.order(order));
        return verdict[0];
    }

    public Verdict send(String ref, Action action, double x, double y) {
        return order(units().team[slot(ref)], List.of(id(ref)), action, point(x, y), 0, null, false);
    }

    public Verdict queue(String ref, Action action, double x, double y) {
        return order(units().team[slot(ref)], List.of(id(ref)), action, point(x, y), 0, null, true);
    }

    public Verdict sendTeam(int team, Action action, double x, double y) {
        return order(
                team, slotsOf(team).mapToObj(slot -> units().id[slot]).toList(), action, point(x, y), 0, null, false);
    }

    public Verdict attack(String ref, String target) {
        return order(units().team[slot(ref)], List.of(id(ref)), Action.ATTACK, Point.NONE, id(target), null, false);
    }

    public Verdict aim(String ref, Ability ability, double x, double y) {
        return order(units().team[slot(ref)], List.of(id(ref)), Action.ABILITY, point(x, y), 0, ability, false);
    }

    public Verdict use(String ref, Ability ability, String target) {
        return order(units().team[slot(ref)], List.of(id(ref)), Action.ABILITY, Point.NONE, id(target), ability, false);
    }

    public Verdict enter(String ref, String carrier) {
        return order(units().team[slot(ref)], List.of(id(ref)), Action.ENTER, Point.NONE, id(carrier), null, false);
    }

    public Verdict leave(String ref) {
        return order(units().team[slot(ref)], List.of(id(ref)), Action.LEAVE, Point.NONE, 0, null, false);
    }

    public Verdict endTurn(int seat) {
        Verdict[] verdict = new Verdict[1];
        step(commands -> verdict[0] = commands.endTurn(seat));
        return verdict[0];
    }

    /** Ends the turn for all that it waits for, and runs until the next one begins. */
    public Arena nextTurn() {
        int id = turn().id();
        step(commands -> commands.timeOut(id));
        while (turn().id() == id && battle.outcome() == null) {
            run(1);
        }
        return this;
    }

    public Turn turn() {
        return battle().turns().current();
    }

    public void afflict(String ref, int status) {
        int id = id(ref);
        step(commands -> commands.afflict(id, status, 0));
    }

    public boolean has(String ref, int status) {
        return battle().statuses().has(slot(ref), status);
    }

    public Preview preview(String ref, Ability ability, String target) {
        return battle().preview(units().team[slot(ref)], id(ref), abilities().indexOf(ability), id(target), Point.NONE);
    }

    public Preview preview(String ref, Ability ability, double x, double y) {
        return battle().preview(units().team[slot(ref)], id(ref), abilities().indexOf(ability), 0, point(x, y));
    }

    public long position(String ref) {
        return units().position(slot(ref));
    }

    public IntStream slots() {
        return IntStream.range(0, units().capacity()).filter(units().alive::has);
    }

    public IntStream slotsOf(int team) {
        return slots().filter(slot -> units().team[slot] == team);
    }

    public int slot(String ref) {
        return IntStream.range(0, units().capacity())
                .filter(slot ->
                        units().id[slot] != 0 && ref.equals(units().origin(slot).ref()))
                .findFirst()
                .orElseThrow();
    }

    public int id(String ref) {
        return units().id[slot(ref)];
    }

    public int health(String ref) {
        return units().health[slot(ref)];
    }

    public double distance(String ref, double x, double y) {
        return distance(slot(ref), x, y);
    }

    public double distance(int slot, double x, double y) {
        return Math.hypot(Fixed.toCells(units().x[slot]) - x, Fixed.toCells(units().y[slot]) - y);
    }

    public double distance(int slot, int other) {
        return distance(slot, Fixed.toCells(units().x[other]), Fixed.toCells(units().y[other]));
    }

    public List<Logged> logged(Events.Type type) {
        return log.stream().filter(event -> event.type() == type).toList();
    }

    public List<OrderEnding> endings(String ref) {
        return logged(Events.Type.ORDER_DONE).stream()
                .filter(event -> event.subject() == id(ref))
                .map(Logged::ending)
                .toList();
    }

    public static long point(double x, double y) {
        return Point.of(Fixed.fromCells(x), Fixed.fromCells(y));
    }

    private List<Ability> abilities() {
        return new ArrayList<>(types.stream()
                .flatMap(type -> type.abilities().stream())
                .distinct()
                .toList());
    }

    private Placement placement(int team, int owner, Type type, Placement.Where where, String ref) {
        return new Placement(team, kind(type), figures(type), type.health(), where, owner, ref, null);
    }

    private static Figures figures(Type type) {
        return new Figures(
                type.health(),
                Fixed.fromCells(type.speed()),
                Fixed.fromCells(type.sight()),
                Fixed.fromCells(type.radius()),
                type.armour(),
                type.brain(),
                Extensions.NONE,
                type.thinkTicks(),
                type.prowess());
    }
}
