package dev.warhost.sim.vision;

import org.jspecify.annotations.Nullable;

/** A reusable description of a prop, a cell effect or a light. Positions and distances are in fixed point. */
public final class Fixture {
    public int id;

    /** An index into the setting's kinds of its type. */
    public int kind;

    public int x;
    public int y;

    // All that it can show in: a prop's padded bounds, a light's reach. They may lie off the map.
    public int left;
    public int top;
    public int right;
    public int bottom;

    /** Of a prop; 0 for one that cannot be damaged. */
    public int health;

    /** Of a prop. */
    public int padding;

    /** Of a prop; null for one that is no door. */
    public @Nullable Boolean open;

    /** Of a light: its owner's id. */
    public int source;

    /** Of a light. */
    public boolean baked;

    /** Sets the bounds to a rectangle, given from the position, and a margin all round it. */
    void bound(int fromX, int fromY, int toX, int toY, int margin) {
        left = x + fromX - margin;
        top = y + fromY - margin;
        right = x + toX + margin;
        bottom = y + toY + margin;
    }
}
