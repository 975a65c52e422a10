package dev.warhost.sim.rules;

/**
 * The figures that only some games use.
 *
 * @param power means nothing until an {@link Amount} takes a share of it
 * @param evasion the share of enemies' hits that miss, out of {@link Ability#CERTAIN}
 * @param actions in each turn, as are {@code moves}
 * @param initiative the higher plays first
 * @param energy the most, and what it starts with
 * @param energyPerRound what it regains
 */
public record Prowess(int power, int evasion, int actions, int moves, int initiative, int energy, int energyPerRound) {
    public static final Prowess DEFAULT = new Prowess(0, 0, 1, 4, 0, 0, 0);
    public static final int MAX_POWER = 1_000_000;
    public static final int MAX_ACTIONS = 16;
    public static final int MAX_MOVES = 20;
    public static final int MAX_INITIATIVE = 100;
    public static final int MAX_ENERGY = 1_000_000;
}
