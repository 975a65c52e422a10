package dev.warhost.sim.rules;

import java.util.List;

/**
 * Whom an ability or an aura affects.
 *
 * @param friends the user's side, but for the user
 * @param kinds only these, or any if there are none
 * @param withStatus only those who have this status, or {@link Status#NONE}
 */
public record Targets(
        boolean enemies, boolean friends, boolean self, List<Integer> kinds, int withStatus, int withoutStatus) {
    public static final Targets ENEMIES = of(true, false, false);
    public static final Targets ANYONE = of(true, true, true);

    public Targets {
        kinds = List.copyOf(kinds);
    }

    /** Whether it passes over some units for their kind or statuses. */
    public boolean isSelective() {
        return !kinds.isEmpty() || withStatus != Status.NONE || withoutStatus != Status.NONE;
    }

    public static Targets of(boolean enemies, boolean friends, boolean self) {
        return new Targets(enemies, friends, self, List.of(), Status.NONE, Status.NONE);
    }
}
