package dev.warhost.sim.units;

import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.SpatialHash;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Ids;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/**
 * What every subsystem needs to know of a unit, as columns indexed by slot. A slot is reused, and an id never is.
 *
 * <p>The columns are open so that loops over them stay tight. Position and health change only through this class's
 * methods, which keep the spatial hash and the change sets true. A dead unit's columns stay readable until the next
 * tick's deaths, for those who have yet to learn of it.
 */
public final class Units {
    public static final int NOBODY = -1;

    /** The {@link #originNumber} of a unit that an effect or a spawner brought. */
    public static final int SUMMONED = -1;

    public final int[] id;
    public final int[] kind;
    public final int[] team;
    public final int[] side;
    public final int[] owner;
    public final int[] x;
    public final int[] y;
    public final int[] health;
    public final int[] maxHealth;
    public final int[] speed;
    public final int[] sight;
    public final int[] radius;
    public final int[] armour;
    public final int[] power;
    public final int[] evasion;

    /** The kind of light that it gives off, or {@code LightKind.NONE}. */
    public final int[] light;

    /** What {@link Ids} made its id from. */
    public final int[] key;

    /** Those in a carrier. They are alive and have its position, but are not in the hash, see nothing and are not seen. */
    public final SlotSet inside;

    /** Those that a status keeps from moving. */
    public final SlotSet rooted;

    /** Those that a status keeps from acting. */
    public final SlotSet dazed;

    /** Of the changed, those whose statuses, points, cooldowns, carrier, team, members or light changed. */
    public final SlotSet altered;

    public final SlotSet alive;
    public final SpatialHash hash;

    /** The living that are not dormant. A loop that runs on every tick goes over these at most. */
    public final SlotSet awake;

    public final Sleepers sleepers;

    /** Those that were placed, moved, hurt, woken, put to sleep or removed in this tick. */
    public final SlotSet changed;

    /** What {@link #changed} held at the end of the last tick.  */
    public final SlotSet changedBefore;

    /** Of the changed, those to which more happened than a move. Of the rest, replication reads only the position. */
    public final SlotSet affected;

    private final List<Kind> kinds;
    private final int[] squadOfKinds;
    private final Columns columns;
    private final Origins origins;
    private final IdIndex byId;
    private final Ids ids;
    private final int[] spawned;
    private final SlotSet free;
    private final SlotSet fallen;
    private final SlotSet[] bySide;
    private final SlotSet[] awakeBySide;
    private final int[] teamSizes;
    private final List<Team> teams;

    /** A slot belongs to the side that its unit began on. */
    private final int[] roomOfSides;

    private final int[] sightChanges;

    private IntConsumer rouser = slot -> {};
    private int count;

    private int largestRadius;

    public Units(Scenario scenario, Ids ids) {
        int capacity = scenario.capacity();
        columns = new Columns(capacity);
        id = columns.ints("id");
        kind = columns.ints("kind");
        team = columns.ints("team");
        side = columns.ints("side");
        owner = columns.ints("owner");
        x = columns.ints("x");
        y = columns.ints("y");
        health = columns.ints("health");
        maxHealth = columns.ints("maxHealth");
        speed = columns.ints("speed");
        sight = columns.ints("sight");
        radius = columns.ints("radius");
        armour = columns.ints("armour");
        power = columns.ints("power");
        evasion = columns.ints("evasion");
        light = columns.ints("light");
        key = columns.ints("key");
        inside = columns.set("inside");
        rooted = columns.set("rooted");
        dazed = columns.set("dazed");
        altered = new SlotSet(capacity);
        alive = columns.set("alive");
        awake = new SlotSet(capacity);
        free = columns.set("free");
        fallen = columns.set("fallen");
        changed = new SlotSet(capacity);
        changedBefore = new SlotSet(capacity);
        affected = new SlotSet(capacity);

        origins = new Origins(scenario, this);
        hash = new SpatialHash(scenario.terrain(), side, scenario.sides());
        sleepers = new Sleepers(scenario, hash, side);
        byId = new IdIndex(id);
        this.ids = ids;
        spawned = new int[scenario.teams().size()];
        kinds = scenario.kinds();
        squadOfKinds = kinds.stream().mapToInt(each -> each.traits().squad()).toArray();
        bySide = new SlotSet[scenario.sides()];
        Arrays.setAll(bySide, unused -> new SlotSet(capacity));
        awakeBySide = new SlotSet[scenario.sides()];
        Arrays.setAll(awakeBySide, unused -> new SlotSet(capacity));
        teamSizes = new int[scenario.teams().size()];
        sightChanges = new int[scenario.sides()];

        roomOfSides = scenario.roomOfSides();
        teams = scenario.teams();
        IntStream.range(0, capacity).forEach(free::add);
    }

    public int capacity() {
        return id.length;
    }

    public int count() {
        return count;
    }

    /** How many more units a team can be given now. */
    public int roomFor(int teamIndex) {
        return Math.min(roomOfSides[teams.get(teamIndex).side()], Ids.UNITS_PER_TEAM - spawned[teamIndex]);
    }

    public int countOfTeam(int teamIndex) {
        return teamSizes[teamIndex];
    }

    public SlotSet ofSide(int sideIndex) {
        return bySide[sideIndex];
    }

    public SlotSet awakeOfSide(int sideIndex) {
        return awakeBySide[sideIndex];
    }

    public int countAwake() {
        return count - sleepers.count();
    }

    public boolean isDormant(int slot) {
        return !awake.has(slot) && alive.has(slot);
    }

    /** Of all the units that there have been. */
    public int largestRadius() {
        return largestRadius;
    }

    /** Changes whenever one of a side's units comes, goes, wakes, sleeps, enters another cell or sees another distance. */
    public int sightChanges(int sideIndex) {
        return sightChanges[sideIndex];
    }

    /** Whether any slot is waiting for {@link #freeFallen}. */
    public boolean hasFallen() {
        return fallen.first() >= 0;
    }

    /** Where a unit stands, as a {@link Point}. */
    public long position(int slot) {
        return Point.of(x[slot], y[slot]);
    }

    public int distanceTo(int slot, long point) {
        return Point.distance(position(slot), point);
    }

    /** How many bodies the unit stands for at full health. */
    public int squadSize(int slot) {
        return squadOfKinds[kind[slot]];
    }

    /** Each member has an equal share of the health, and stands while any of its share is left. */
    public int membersAt(int slot, int healthLeft) {
        return (int) (((long) healthLeft * squadSize(slot) + maxHealth[slot] - 1) / maxHealth[slot]);
    }

    /** How many of a squad still stand. It is 1 for any other unit, even a slain one. */
    public int members(int slot) {
        return squadSize(slot) == 1 ? 1 : membersAt(slot, health[slot]);
    }

    /** The health of so many whole members. */
    public int healthOf(int slot, int members) {
        return (int) ((long) maxHealth[slot] * members / squadSize(slot));
    }

    /** What healing can restore. It raises no fallen member. */
    public int missingHealth(int slot) {
        return healthOf(slot, members(slot)) - health[slot];
    }

    public Placement origin(int slot) {
        return origins.of(slot);
    }

    /** Which of the battle's placements that is, in the order they were given, or {@link #SUMMONED}. */
    public int originNumber(int slot) {
        return origins.numberOf(slot);
    }

    /** The placement with this {@link #originNumber}, which has a {@code ref}. Its unit may be long gone. */
    public Placement namedOrigin(int number) {
        return origins.named(number);
    }

    /** The slot of the living unit with this id, or {@link #NOBODY}. */
    public int slotOf(int unitId) {
        return byId.slotOf(unitId);
    }

    /** Returns the new unit's slot. Its team must have room. */
    public int add(Placement origin, int originNumber, int sideIndex, int atX, int atY) {
        int slot = free.first();
        free.remove(slot);
        roomOfSides[sideIndex]--;

        Figures figures = origin.figures();
        origins.set(slot, origin, originNumber);
        key[slot] = Ids.unitKey(origin.team(), spawned[origin.team()]++);
        id[slot] = ids.of(key[slot]);
        kind[slot] = origin.kind();
        team[slot] = origin.team();
        side[slot] = sideIndex;
        owner[slot] = origin.owner();
        x[slot] = atX;
        y[slot] = atY;
        health[slot] = origin.health();
        maxHealth[slot] = figures.maxHealth();
        speed[slot] = figures.speed();
        sight[slot] = figures.sight();
        radius[slot] = figures.radius();
        armour[slot] = figures.armour();
        power[slot] = figures.prowess().power();
        evasion[slot] = figures.prowess().evasion();
        light[slot] = kinds.get(origin.kind()).traits().light();
        inside.remove(slot);
        rooted.remove(slot);
        dazed.remove(slot);
        largestRadius = Math.max(largestRadius, figures.radius());

        byId.add(slot);
        hash.add(slot, hash.bucketAt(atX, atY));
        setAlive(slot, true);
        return slot;
    }

    public void move(int slot, int toX, int toY) {
        int fromX = x[slot];
        int fromY = y[slot];
        x[slot] = toX;
        y[slot] = toY;
        changed.add(slot);
        followMove(slot, fromX, fromY);
    }

    /** As {@link #move}, for many, and each by a step of its own. */
    public void moveAll(SlotSet slots, int[] stepX, int[] stepY) {
        for (int word = slots.firstWord(); word >= 0; word = slots.wordAfter(word)) {
            long inOtherCells = 0;
            for (long bits = slots.members(word); bits != 0; bits &= bits - 1) {
                int slot = SlotSet.lowest(word, bits);
                int fromX = x[slot];
                int fromY = y[slot];
                int toX = fromX + stepX[slot];
                int toY = fromY + stepY[slot];
                x[slot] = toX;
                y[slot] = toY;
                // Not a branch: a walker changes cell too irregularly for the processor to predict.
                inOtherCells |= (long) Integer.signum(Fixed.cell((fromX ^ toX) | (fromY ^ toY))) << slot;
            }
            for (long bits = inOtherCells; bits != 0; bits &= bits - 1) {
                int slot = SlotSet.lowest(word, bits);
                followMove(slot, x[slot] - stepX[slot], y[slot] - stepY[slot]);
            }
        }
        changed.addAll(slots);
    }

    /** Negative damage heals. */
    public void wound(int slot, int damage) {
        health[slot] -= damage;
        affect(slot);
        if (damage > 0) {
            rouse(slot);
        }
    }

    /** Gives a unit a reason to be awake, which takes effect at once. */
    public void rouse(int slot) {
        rouser.accept(slot);
    }

    public void onRouse(IntConsumer listener) {
        rouser = listener;
    }

    /** For activation alone. A unit must be awake when it boards a carrier, changes team or is removed. */
    public void setAwake(int slot, boolean waking) {
        if (waking) {
            sleepers.remove(slot);
        } else {
            sleepers.add(slot, hash.bucketAt(x[slot], y[slot]));
        }
        listAsAwake(slot, waking);
    }

    /** Notes a change for {@link #altered}. */
    public void alter(int slot) {
        altered.add(slot);
        affect(slot);
    }

    public void setSight(int slot, int distance) {
        if (distance != sight[slot]) {
            sight[slot] = distance;
            sightChanges[side[slot]]++;
            alter(slot);
        }
    }

    public void goInside(int slot) {
        hash.remove(slot, hash.bucketAt(x[slot], y[slot]));
        inside.add(slot);
        sightChanges[side[slot]]++;
        alter(slot);
    }

    /** Moves a unit that is inside. */
    public void carry(int slot, int toX, int toY) {
        x[slot] = toX;
        y[slot] = toY;
        changed.add(slot);
    }

    public void comeOut(int slot, int atX, int atY) {
        carry(slot, atX, atY);
        inside.remove(slot);
        hash.add(slot, hash.bucketAt(atX, atY));
        sightChanges[side[slot]]++;
        alter(slot);
    }

    /** Hands a unit that is not inside to another team, all of whose seats then command it. */
    public void transfer(int slot, int teamIndex, int sideIndex) {
        int bucket = hash.bucketAt(x[slot], y[slot]);
        hash.remove(slot, bucket);
        setAlive(slot, false);
        team[slot] = teamIndex;
        side[slot] = sideIndex;
        owner[slot] = Placement.ANY_SEAT;
        setAlive(slot, true);
        hash.add(slot, bucket);
        alter(slot);
    }

    public void remove(int slot) {
        byId.remove(slot);
        if (!inside.has(slot)) {
            hash.remove(slot, hash.bucketAt(x[slot], y[slot]));
        }
        fallen.add(slot);
        setAlive(slot, false);
    }

    public void forgetChanges() {
        changedBefore.clear();
        changedBefore.addAll(changed);
        changed.clear();
        affected.clear();
        altered.clear();
    }

    /** Frees the slots of the units removed so far. */
    public void freeFallen() {
        for (int slot = fallen.first(); slot >= 0; slot = fallen.after(slot)) {
            fallen.remove(slot);
            free.add(slot);
            roomOfSides[teams.get(origin(slot).team()).side()]++;
        }
    }

    public void traverse(StateSink sink) {
        sink.section("units");
        sink.ints("spawned", spawned);
        sink.ints("roomOfSides", roomOfSides);
        largestRadius = sink.value("largestRadius", largestRadius);
        columns.traverse(sink);
        origins.traverse(free, sink);
        if (sink.isLoading()) {
            alive.forEach(this::enrol);
        }
        if (sink.derivedSection("presence")) {
            traversePresence(sink);
        } else {
            alive.forEach(this::putInHash);
        }
    }

    private void followMove(int slot, int fromX, int fromY) {
        int crossed = (fromX ^ x[slot]) | (fromY ^ y[slot]);
        sightChanges[side[slot]] += Integer.signum(Fixed.cell(crossed));
        if (crossed >= SpatialHash.BUCKET_SIZE) {
            int bucket = hash.bucketAt(x[slot], y[slot]);
            hash.remove(slot, hash.bucketAt(fromX, fromY));
            hash.add(slot, bucket);
            if (isDormant(slot)) {
                sleepers.follow(slot, bucket);
            }
        }
    }

    private void traversePresence(StateSink sink) {
        awake.traverse("awake", sink);
        sink.ints("sightChanges", sightChanges);
        if (sink.isLoading()) {
            alive.forEach(slot -> awakeBySide[side[slot]].set(slot, awake.has(slot)));
        }
        hash.traverse(sink);
        sleepers.traverse(sink);
    }

    /** Counts and indexes a unit that has been loaded. */
    private void enrol(int slot) {
        byId.add(slot);
        setAlive(slot, true);
        alter(slot);
    }

    private void putInHash(int slot) {
        if (!inside.has(slot)) {
            hash.add(slot, hash.bucketAt(x[slot], y[slot]));
        }
    }

    private void setAlive(int slot, boolean living) {
        int difference = living ? 1 : -1;
        count += difference;
        teamSizes[team[slot]] += difference;
        alive.set(slot, living);
        bySide[side[slot]].set(slot, living);
        listAsAwake(slot, living);
    }

    private void listAsAwake(int slot, boolean waking) {
        awake.set(slot, waking);
        awakeBySide[side[slot]].set(slot, waking);
        sightChanges[side[slot]]++;
        affect(slot);
    }

    private void affect(int slot) {
        affected.add(slot);
        changed.add(slot);
    }
}
