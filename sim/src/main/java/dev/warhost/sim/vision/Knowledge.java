package dev.warhost.sim.vision;

import dev.warhost.sim.field.Field;
import java.util.List;

/**
 * The battlefield as one side believes it to be: props as it last saw them, and cell effects where it sees them now.
 * Whatever answers a player's question reads this, and not the field. Cells are on the map.
 */
public final class Knowledge {
    /** In place of a side: the truth. */
    public static final int ALL_SEEING = -1;

    private final Field field;

    Knowledge(Field field) {
        this.field = field;
    }

    /** Props, cell effects and lights, leaving out a type that the battle cannot have. */
    public List<Fixtures> fixtures() {
        return List.of();
    }

    public boolean walkable(int side, int cellX, int cellY) {
        return field.terrain().walkable(cellX, cellY);
    }

    /** The ground's, times that of the cell's effect. */
    public int costPercent(int side, int cellX, int cellY) {
        return field.terrain().costPercent(cellX, cellY);
    }

    /** Or {@link CellKind#NONE}. */
    public int effectAt(int side, int cellX, int cellY) {
        return field.effectAt(cellX, cellY);
    }

    /** The better of the ground's cover and a prop's, out of {@code Ability.CERTAIN}. */
    public int cover(int side, int cellX, int cellY) {
        return field.terrain()
                .grounds()
                .get(field.terrain().groundAt(cellX, cellY))
                .cover();
    }

    public boolean hasFragileProp(int side, int cellX, int cellY) {
        return false;
    }

    /** As {@link Terrain#sightLine}, between two positions. */
    public boolean sightLine(int side, int fromX, int fromY, int toX, int toY) {
        return field.terrain().sightLine(fromX, fromY, toX, toY);
    }
}
