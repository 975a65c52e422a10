package dev.warhost.sim.vision;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import java.util.Arrays;
import java.util.List;

/**
 * The battlefield as one side believes it to be: props as it last saw them, and cell effects where it sees them now.
 * Whatever answers a player's question reads this, and not the field. Cells are on the map.
 */
public final class Knowledge {
    /** In place of a side: the truth. */
    public static final int ALL_SEEING = -1;

    /** Hears that what a side believes of a cell's props may have changed. */
    public interface PropWatcher {
        void learnt(int side, int cellX, int cellY);
    }

    private final Field field;
    private final Views views;
    private final PropMemory memory;
    private final List<Fixtures> fixtures;
    private final Terrain.CellTest[] rememberedScreens;

    /** For each side: how many changes to cell effects it has seen as they happened. */
    private final int[] changesSeen;

    Knowledge(Field field, Views views, PropMemory memory, List<Fixtures> fixtures) {
        this.field = field;
        this.views = views;
        this.memory = memory;
        this.fixtures = fixtures;
        rememberedScreens = new Terrain.CellTest[views.count()];
        Arrays.setAll(rememberedScreens, side -> (x, y) -> memory.screens(side, x, y));
        changesSeen = new int[views.count()];
        field.watch(new Field.Watcher() {
            @Override
            public void cellChanged(int slot) {
                for (int side = 0; side < changesSeen.length; side++) {
                    changesSeen[side] += views.seesCell(
                                    side,
                                    field.cells().cellX(slot),
                                    field.cells().cellY(slot))
                            ? 1
                            : 0;
                }
            }
        });
    }

    /** In a battle that hides nothing, the side is {@link #ALL_SEEING}. */
    public void watchProps(PropWatcher watcher) {
        Props props = field.props();
        memory.watch((side, prop) -> watcher.learnt(side, Fixed.cell(props.x(prop)), Fixed.cell(props.y(prop))));
    }

    /** Props, cell effects and lights, leaving out a type that the battle cannot have. */
    public List<Fixtures> fixtures() {
        return fixtures;
    }

    /**
     * Changes with the cells that the side sees, the sky, and any answer here. It may change without them, and it says
     * nothing of units.
     */
    public int version(int side) {
        return views.seesAll(side)
                ? field.version()
                : views.version(side)
                        + memory.lessons(side)
                        + changesSeen[side]
                        + field.sky().version();
    }

    public boolean walkable(int side, int cellX, int cellY) {
        Terrain terrain = field.terrain();
        return (memory.isMistaken(side) && terrain.contains(cellX, cellY))
                ? terrain.ground(cellX, cellY).walkable() && !memory.bars(side, cellX, cellY)
                : terrain.walkable(cellX, cellY);
    }

    /** The ground's, times that of the cell's effect. */
    public int costPercent(int side, int cellX, int cellY) {
        return views.seesCell(side, cellX, cellY)
                ? field.costPercent(cellX, cellY)
                : field.terrain().costPercent(cellX, cellY);
    }

    /** Or {@link CellKind#NONE}. */
    public int effectAt(int side, int cellX, int cellY) {
        return views.seesCell(side, cellX, cellY) ? field.effectAt(cellX, cellY) : CellKind.NONE;
    }

    /** The better of the ground's cover and a prop's, out of {@code Ability.CERTAIN}. */
    public int cover(int side, int cellX, int cellY) {
        Props props = field.props();
        int best = field.terrain().ground(cellX, cellY).cover();
        for (int prop = props.firstAt(cellX, cellY); prop != Props.NONE; prop = props.nextAt(prop)) {
            best = memory.isInTheWay(side, prop)
                    ? Math.max(best, props.kindOf(prop).cover())
                    : best;
        }
        return best;
    }

    public boolean hasFragileProp(int side, int cellX, int cellY) {
        return memory.anyAt(side, cellX, cellY, kind -> kind.health() > 0);
    }

    /** As {@link Terrain#sightLine}, between two positions. */
    public boolean sightLine(int side, int fromX, int fromY, int toX, int toY) {
        return memory.isMistaken(side)
                ? field.terrain().sightLine(fromX, fromY, toX, toY, rememberedScreens[side])
                : field.terrain().sightLine(fromX, fromY, toX, toY);
    }
}
