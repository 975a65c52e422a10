package dev.warhost.sim.path;

/** The meter that budgets are held against. Its unit is one cell walked along a line; other steps are priced in it. */
final class Work {
    static final int REQUEST = 20;
    static final int SEED = 3;
    static final int EXPANSION = 12;
    static final int DOOR = 8;
    static final int GATE = 2;

    private long done;
    private long searches;
    private long fields;
    private long upkeep;

    void charge(int units) {
        done += units;
    }

    /** Counts what has to be done at once, outside the budget: rooms relabelled, and patches tried as the nearest. */
    void chargeUpkeep(int units) {
        upkeep += units;
    }

    void countSearch(boolean isField) {
        searches++;
        fields += isField ? 1 : 0;
    }

    long upkeep() {
        return upkeep;
    }

    long fields() {
        return fields;
    }

    long done() {
        return done;
    }

    long searches() {
        return searches;
    }
}
