package dev.warhost.sim.state;

/**
 * The ids of all that is replicated. Each is a keyed shuffle of what the thing is, and not of a shared count, so that
 * nothing that happens out of sight shifts the id of something in sight.
 */
public final class Ids {
    /** A team that has had this many units gets no more. */
    public static final int UNITS_PER_TEAM = 1 << 22;

    private static final int PROPS = 1 << 29;
    private static final int CELLS = PROPS + (1 << 22);
    private static final int LIGHTS = 1 << 30;

    private final Shuffle shuffle;

    public Ids(Dice dice) {
        shuffle = new Shuffle(Integer.MAX_VALUE, dice.bits(Dice.Purpose.IDS, 0, 0, 0));
    }

    /** The key of the unit that a team got after so many others. */
    public static int unitKey(int team, int number) {
        return team * UNITS_PER_TEAM + number;
    }

    /** The team that the unit with this key began in. */
    public static int teamOf(int unitKey) {
        return unitKey / UNITS_PER_TEAM;
    }

    public static int propKey(int prop) {
        return PROPS + prop;
    }

    /** For the cell {@code y * width + x}. */
    public static int cellKey(int cell) {
        return CELLS + cell;
    }

    public static int lightKey(int ownerKey) {
        return LIGHTS + ownerKey;
    }

    public int of(int key) {
        return 1 + shuffle.at(key);
    }
}
