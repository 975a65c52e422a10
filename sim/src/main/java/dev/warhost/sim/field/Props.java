package dev.warhost.sim.field;

import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.ChangeList;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * The things that stand on the map, numbered as in the setting. None ever moves or appears, and a destroyed one keeps its
 * number and its cell. They own the live terrain, since only they change it.
 */
public final class Props {
    public static final int NONE = CellIndex.NONE;

    private final List<Setting.Prop> placed;
    private final List<PropKind> kinds;
    private final Terrain terrain;
    private final Sky sky;
    private final Watchers watchers;
    private final Counters counters;
    private final ChangeList changed = new ChangeList();
    private final CellIndex firstInCell;
    private final int[] nextInCell;
    private final int[] paddedByWeather;

    private final Columns columns;
    private final int[] health;
    private final SlotSet standing;
    private final SlotSet lit;
    private final SlotSet burning;
    private final SlotSet open;
    private int fragile;

    Props(Setting setting, Terrain bare, Sky sky, Watchers watchers, Counters counters) {
        this.sky = sky;
        this.watchers = watchers;
        this.counters = counters;
        placed = setting.props();
        kinds = setting.propKinds();
        terrain = IntStream.range(0, count()).anyMatch(this::isObstacle) ? bare.copy() : bare;
        firstInCell = new CellIndex(terrain);
        nextInCell = new int[count()];
        paddedByWeather = IntStream.range(0, count())
                .filter(prop -> !kindOf(prop).padding().byWeather().isEmpty())
                .toArray();
        columns = new Columns(count());
        health = columns.ints("health");
        standing = columns.set("standing");
        lit = columns.set("lit");
        burning = columns.set("burning");
        open = columns.set("open");
        for (int prop = count() - 1; prop >= 0; prop--) {
            place(prop);
        }
    }

    /** With those that are destroyed. */
    public int count() {
        return placed.size();
    }

    /** An index into the setting's kinds. */
    public int kind(int prop) {
        return placed.get(prop).kind();
    }

    public PropKind kindOf(int prop) {
        return kinds.get(kind(prop));
    }

    public int x(int prop) {
        return placed.get(prop).x();
    }

    public int y(int prop) {
        return placed.get(prop).y();
    }

    public boolean stands(int prop) {
        return standing.has(prop);
    }

    /** 0 for one that cannot be damaged, or is destroyed. */
    public int health(int prop) {
        return health[prop];
    }

    /** Whether it gives off its light. */
    public boolean isLit(int prop) {
        return lit.has(prop);
    }

    public boolean isBurning(int prop) {
        return burning.has(prop);
    }

    /** Whether it is a door that stands open. */
    public boolean isOpen(int prop) {
        return open.has(prop);
    }

    /** How far it shows beyond its bounds. */
    public int padding(int prop) {
        return padding(prop, isBurning(prop));
    }

    /** The same, for one that is believed to burn, or not to. */
    public int padding(int prop, boolean onFire) {
        return paddingIn(sky.weather(), kindOf(prop).padding(), onFire);
    }

    /** The lowest-numbered prop of a cell, standing or not, or {@link #NONE}. */
    public int firstAt(int cellX, int cellY) {
        return firstInCell.get(cellX, cellY);
    }

    /** The next in the same cell, or {@link #NONE}. */
    public int nextAt(int prop) {
        return nextInCell[prop];
    }

    /** The best cover that a prop standing in the cell gives. */
    public int coverAt(int cellX, int cellY) {
        int best = 0;
        for (int prop = firstAt(cellX, cellY); prop != NONE; prop = nextAt(prop)) {
            best = stands(prop) && !isOpen(prop) ? Math.max(best, kindOf(prop).cover()) : best;
        }
        return best;
    }

    /** How many props have changed in this tick. */
    public int changedCount() {
        return changed.size();
    }

    public int changed(int index) {
        return changed.get(index);
    }

    Terrain terrain() {
        return terrain;
    }

    boolean anyFragile() {
        return fragile > 0;
    }

    /** The prop standing in the cell that burns, or {@link #NONE}. */
    int flammableAt(int cellX, int cellY) {
        return standingAt(cellX, cellY, PropKind::burns);
    }

    void beginTick() {
        changed.clear();
    }

    /** Returns whether that destroyed a prop. */
    boolean damage(int cellX, int cellY, int damage) {
        int prop = standingAt(cellX, cellY, kind -> kind.health() > 0);
        if (prop == NONE || damage <= 0) {
            return false;
        }
        health[prop] = Math.max(0, health[prop] - damage);
        if (health[prop] == 0) {
            destroy(prop);
        }
        announce(prop);
        return !stands(prop);
    }

    void kindle(int cellX, int cellY, boolean light) {
        for (int prop = firstAt(cellX, cellY); prop != NONE; prop = nextAt(prop)) {
            if (stands(prop) && kindOf(prop).light() != LightKind.NONE && isLit(prop) != light) {
                lit.set(prop, light);
                announce(prop);
            }
        }
    }

    /** Returns whether that changed a door that stands. */
    boolean setOpen(int door, boolean opens) {
        if (!stands(door) || isOpen(door) == opens) {
            return false;
        }
        open.set(door, opens);
        counters.doorSwings++;
        obstruct(door);
        announce(door);
        return true;
    }

    void setBurning(int cellX, int cellY, boolean onFire) {
        int prop = flammableAt(cellX, cellY);
        if (prop != NONE && isBurning(prop) != onFire) {
            burning.set(prop, onFire);
            announce(prop);
        }
    }

    /** Lists the props whose padding may differ from that in the former weather, as they are or as remembered. */
    void followWeather(int former) {
        for (int prop : paddedByWeather) {
            if (paddingIn(former, kindOf(prop).padding(), false) != padding(prop, false)) {
                announce(prop);
            }
        }
    }

    void traverse(StateSink sink) {
        sink.section("props");
        columns.traverse(sink);
        if (sink.isLoading()) {
            fragile = (int) Arrays.stream(health).filter(left -> left > 0).count();
            for (int prop = 0; prop < count(); prop++) {
                if (!isAsPlaced(prop)) {
                    obstruct(prop);
                    announce(prop);
                }
            }
        }
    }

    private boolean isAsPlaced(int prop) {
        return stands(prop)
                && health[prop] == kindOf(prop).health()
                && !isBurning(prop)
                && isLit(prop) == startsLit(prop)
                && isOpen(prop) == startsOpen(prop);
    }

    private boolean startsLit(int prop) {
        return placed.get(prop).lit() && kindOf(prop).light() != LightKind.NONE;
    }

    private boolean startsOpen(int prop) {
        return placed.get(prop).open() && kindOf(prop).door();
    }

    private static int paddingIn(int weather, PropKind.Padding padding, boolean onFire) {
        int byWeather = padding.byWeather().isEmpty() ? 0 : padding.byWeather().get(weather);
        return Math.max(Math.max(padding.always(), byWeather), onFire ? padding.burning() : 0);
    }

    private void place(int prop) {
        int cellX = Fixed.cell(x(prop));
        int cellY = Fixed.cell(y(prop));
        nextInCell[prop] = firstAt(cellX, cellY);
        firstInCell.set(cellX, cellY, prop);
        standing.add(prop);
        health[prop] = kindOf(prop).health();
        fragile += health[prop] > 0 ? 1 : 0;
        lit.set(prop, startsLit(prop));
        open.set(prop, startsOpen(prop));
        if (isObstacle(prop) && kindOf(prop).door()) {
            terrain.addDoorway(cellX, cellY);
        }
        obstruct(prop);
    }

    private void destroy(int prop) {
        standing.remove(prop);
        lit.remove(prop);
        burning.remove(prop);
        fragile--;
        counters.propsDestroyed++;
        open.remove(prop);
        obstruct(prop);
    }

    /** Makes the terrain agree with a prop, which is the only obstacle in its cell if it is one. */
    private void obstruct(int prop) {
        if (isObstacle(prop)) {
            PropKind kind = kindOf(prop);
            boolean inTheWay = stands(prop) && !isOpen(prop);
            terrain.obstruct(
                    Fixed.cell(x(prop)),
                    Fixed.cell(y(prop)),
                    inTheWay && kind.blocks(),
                    inTheWay && kind.blocksSight());
        }
    }

    private boolean isObstacle(int prop) {
        return kindOf(prop).blocks() || kindOf(prop).blocksSight();
    }

    private int standingAt(int cellX, int cellY, Predicate<PropKind> test) {
        int prop = firstAt(cellX, cellY);
        while (prop != NONE && !(stands(prop) && test.test(kindOf(prop)))) {
            prop = nextAt(prop);
        }
        return prop;
    }

    private void announce(int prop) {
        changed.add(prop);
        watchers.propChanged(prop);
    }
}
