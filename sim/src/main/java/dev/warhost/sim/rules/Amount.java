package dev.warhost.sim.rules;

import java.util.List;

/** An even roll from {@code min} to {@code max}, plus shares of the user's figures, or of the bearer's in a status or a cell. */
public record Amount(int min, int max, List<Share> shares) {
    public Amount {
        shares = List.copyOf(shares);
    }

    public enum Figure {
        POWER,
        HEALTH,
        MAX_HEALTH,
        MISSING_HEALTH,
        ARMOUR,
        ENERGY
    }

    public record Share(Figure figure, int percent) {
        public static final int MAX_PERCENT = 10_000;
    }
}
