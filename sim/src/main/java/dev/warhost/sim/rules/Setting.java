package dev.warhost.sim.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The battlefield beyond its ground: what stands and lies on it, and the sky above.
 *
 * @param props at most one of them a cell that blocks, burns, opens or can be damaged
 * @param patches the cell effects that are there at the start
 */
public record Setting(
        List<CellKind> cellKinds,
        List<PropKind> propKinds,
        List<LightKind> lightKinds,
        List<Prop> props,
        List<Patch> patches,
        @Nullable Climate climate) {
    public static final Setting BARE = new Setting(List.of(), List.of(), List.of(), List.of(), List.of(), null);
    public static final int MAX_KINDS = 64;
    public static final int MAX_PROPS = 100_000;

    /** While there are this many, no further cell gains an effect. */
    public static final int MAX_CELL_EFFECTS = 250_000;

    public Setting {
        cellKinds = List.copyOf(cellKinds);
        propKinds = List.copyOf(propKinds);
        lightKinds = List.copyOf(lightKinds);
        props = List.copyOf(props);
        patches = List.copyOf(patches);
    }

    /** One prop, at a position in fixed point. It occupies the cell under that. Only a door can be open. */
    public record Prop(int kind, int x, int y, boolean lit, boolean open) {}

    /** A cell effect on each cell of a rectangle that can take it. */
    public record Patch(int cellKind, int cellX, int cellY, int width, int height) {}
}
