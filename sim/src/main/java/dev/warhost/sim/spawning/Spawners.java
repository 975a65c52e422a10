package dev.warhost.sim.spawning;

import dev.warhost.sim.combat.Aftermath;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.state.GameTime;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.state.Timers;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.Muster;
import dev.warhost.sim.world.World;
import java.util.List;
import java.util.function.LongUnaryOperator;

/**
 * A battle's spawners, each known by its index in the scenario. One has a timer only while it wants more units and is
 * awake, so a full, spent or dormant spawner costs nothing.
 */
public final class Spawners {
    /** The rest of a larger batch comes at the next moment. */
    static final int MAX_PER_TICK = 1024;

    private static final int NO_SPAWNER = 0;

    private final World world;
    private final Units units;
    private final GameTime time;
    private final Muster muster;
    private final Aftermath aftermath;
    private final List<Spawner> rules;
    private final Sites sites;
    private final int[] unspentOfTeams;

    /** For each slot: one more than the spawner whose cap it counts towards. */
    private final int[] parents;

    private final Columns columns;
    private final int[] alive;

    /** Of its total. */
    private final int[] left;

    /** Of the batch that is due. */
    private final int[] owed;

    /** In rules time, inclusive. */
    private final int[] awakeUntil;

    private final SlotSet timed;

    /** Those whose time came while they slept. */
    private final SlotSet overdue;

    public Spawners(World world, Muster muster, Aftermath aftermath, LongUnaryOperator standingPlace) {
        this.world = world;
        units = world.units();
        time = world.time();
        this.muster = muster;
        this.aftermath = aftermath;
        rules = world.scenario().script().spawners();
        sites = new Sites(world, standingPlace);
        unspentOfTeams = new int[world.scenario().teams().size()];
        parents = new int[rules.isEmpty() ? 0 : units.capacity()];
        columns = new Columns(rules.size());
        alive = columns.ints("alive");
        left = columns.ints("left");
        owed = columns.ints("owed");
        awakeUntil = columns.ints("awakeUntil");
        timed = columns.set("timed");
        overdue = columns.set("overdue");
        Activation activation = world.scenario().script().activation();
        for (int spawner = 0; spawner < rules.size(); spawner++) {
            int team = rules.get(spawner).team();
            left[spawner] = rules.get(spawner).total();
            awakeUntil[spawner] = activation != null && activation.teams().contains(team) ? -1 : GameTime.NEVER;
            unspentOfTeams[team]++;
        }
        world.timers().on(Timers.Purpose.SPAWNER, (spawner, unused) -> timeIsUp(spawner));
    }

    /** Whether a team has a spawner with units left to give. */
    public boolean willSupply(int team) {
        return unspentOfTeams[team] > 0;
    }

    public boolean isAwake(int spawner) {
        return time.now() <= awakeUntil[spawner];
    }

    public void keepAwake(int spawner, int until) {
        awakeUntil[spawner] = until;
        if (overdue.has(spawner)) {
            overdue.remove(spawner);
            schedule(spawner, 0);
        }
    }

    /** Places the units that are there from the start. */
    public void begin() {
        for (int spawner = 0; spawner < rules.size(); spawner++) {
            spawn(spawner, rules.get(spawner).initial(), true);
            schedule(spawner, 0);
        }
    }

    /** A unit changes team. */
    public void release(int slot) {
        if (!rules.isEmpty() && parents[slot] != NO_SPAWNER) {
            int spawner = parents[slot] - 1;
            parents[slot] = NO_SPAWNER;
            alive[spawner]--;
            schedule(spawner, rules.get(spawner).everyTicks());
        }
    }

    public void noteDeath(int slot) {
        release(slot);
        String ref = rules.isEmpty() ? null : units.origin(slot).ref();
        for (int spawner = 0; ref != null && spawner < rules.size(); spawner++) {
            if (ref.equals(rules.get(spawner).source())) {
                spend(spawner, left[spawner]);
            }
        }
    }

    public void traverse(StateSink sink) {
        sink.section("spawners");
        sink.ints("parents", parents);
        sink.ints("unspentOfTeams", unspentOfTeams);
        columns.traverse(sink);
    }

    private void timeIsUp(int spawner) {
        timed.remove(spawner);
        if (!isAwake(spawner)) {
            overdue.add(spawner);
            return;
        }
        Spawner rule = rules.get(spawner);
        int batch = owed[spawner] > 0 ? owed[spawner] : Math.min(rule.count(), rule.cap() - alive[spawner]);
        batch = Math.min(batch, left[spawner]);
        int wanted = Math.min(batch, MAX_PER_TICK);
        int spawned = spawn(spawner, wanted, false);
        owed[spawner] = batch - spawned;
        world.counters().spawns += spawned;
        world.counters().deferredSpawns += owed[spawner] > 0 ? 1 : 0;
        int retryTicks = spawned == wanted ? 1 : Math.min(rule.everyTicks(), time.tickRate());
        schedule(spawner, owed[spawner] > 0 ? retryTicks : rule.everyTicks());
    }

    /** Returns how many found room and a place. */
    private int spawn(int spawner, int wanted, boolean initial) {
        Spawner rule = rules.get(spawner);
        int possible = Math.min(wanted, units.roomFor(rule.team()));
        long luck = world.dice().bits(Dice.Purpose.SPAWNING, time.now(), spawner, left[spawner]);
        sites.survey(rule, possible, luck, initial);
        int spawned = 0;
        while (spawned < possible) {
            long place = sites.place(rule, spawned, luck, initial);
            if (place == Point.NONE) {
                break;
            }
            int slot = muster.summon(rule.kind(), rule.team(), place);
            parents[slot] = spawner + 1;
            aftermath.displaced(slot);
            spawned++;
        }
        alive[spawner] += spawned;
        spend(spawner, spawned);
        return spawned;
    }

    private void spend(int spawner, int amount) {
        left[spawner] -= amount;
        if (amount > 0 && left[spawner] == 0) {
            unspentOfTeams[rules.get(spawner).team()]--;
        }
    }

    /** Sets its timer, if it has none and wants more units. */
    private void schedule(int spawner, int ticks) {
        Spawner rule = rules.get(spawner);
        boolean wantsMore = owed[spawner] > 0 || alive[spawner] < (rule.mode() == Spawner.Mode.WAVES ? 1 : rule.cap());
        if (wantsMore && left[spawner] > 0 && !timed.has(spawner) && !overdue.has(spawner)) {
            timed.add(spawner);
            world.timers()
                    .set(Math.max(time.after(ticks), time.span(rule.delayTicks())), Timers.Purpose.SPAWNER, spawner, 0);
        }
    }
}
