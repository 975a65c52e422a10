package dev.warhost.sim.space;

/**
 * A type of terrain.
 *
 * @param costPercent how long a step takes here, against 100 for open ground
 * @param defencePercent taken off the damage to a unit that stands here
 * @param cover the share of shots from beyond it that miss a unit beside it, out of 10,000
 */
public record Ground(
        String name, boolean walkable, boolean blocksSight, int costPercent, int defencePercent, int cover, Fuel fuel) {
    public static final int BASE_COST = 100;
    public static final int MAX_COST = 1000;

    public static final Ground OPEN = new Ground("open", true, false, BASE_COST);
    public static final Ground WALL = new Ground("wall", false, true, BASE_COST);
    public static final Ground WATER = new Ground("water", false, false, BASE_COST, 0, 0, Fuel.WET);
    public static final Ground FOREST = new Ground("forest", true, true, 150, 0, 0, Fuel.BURNS);
    public static final Ground ROUGH = new Ground("rough", true, false, 200);

    /** What fire makes of it. */
    public enum Fuel {
        /** Fire can be put here, but does not spread here. */
        NONE,
        BURNS,
        /** No fire can be here. */
        WET
    }

    /** Ground that neither shelters nor burns. */
    public Ground(String name, boolean walkable, boolean blocksSight, int costPercent) {
        this(name, walkable, blocksSight, costPercent, 0, 0, Fuel.NONE);
    }
}
