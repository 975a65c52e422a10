package dev.warhost.sim.rules;

/** What one use of an ability takes. Actions and moves count in turn play only. Nobody can pay with their last health. */
public record Cost(int actions, int moves, int energy, int health) {
    public static final Cost ONE_ACTION = new Cost(1, 0, 0, 0);
    public static final Cost FREE = new Cost(0, 0, 0, 0);
}
