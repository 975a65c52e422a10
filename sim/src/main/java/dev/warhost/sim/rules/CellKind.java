package dev.warhost.sim.rules;

import java.util.List;

/**
 * An effect that lies on a cell. A cell has one at most, and a new one replaces the old unless the old one
 * {@code repels} it. One can lie on walkable ground that does not put it out, and on a prop that burns.
 *
 * @param durationTicks {@link Status#LASTING} for one that stays
 * @param costPercent multiplies the ground's cost; from 100 to {@code Ground.MAX_COST}
 * @param slippery a pushed unit slides across it without using up the push
 * @param effects act on a unit that enters the cell, or under which it appears, and then once every period
 * @param consumed it goes when a unit has set off its effects, as a pickup or a trap does
 * @param burning it is fire: it damages the props in its cell and uses up the fuel of the ground, which then never
 *     burns again; wet ground and wet weather put it out; it counts as a burning cell
 * @param wet it counts as a puddle, and puts out the fire that it replaces
 * @param repels the kinds that cannot replace it
 * @param leaves what lies there when it runs out, or {@link #NONE}
 * @param light or {@link LightKind#NONE}
 */
public record CellKind(
        String name,
        Look look,
        int durationTicks,
        int periodTicks,
        int costPercent,
        boolean slippery,
        List<Effect> effects,
        boolean consumed,
        boolean burning,
        boolean wet,
        List<Integer> repels,
        Spread spread,
        int leaves,
        int light) {
    public static final int NONE = -1;

    public CellKind {
        effects = List.copyOf(effects);
        repels = List.copyOf(repels);
    }

    /**
     * Once a period it may take each of its four neighbours. Fire takes only what burns.
     *
     * @param chance out of {@link Ability#CERTAIN}
     * @param reach the most steps from where it began
     */
    public record Spread(int chance, int reach) {
        public static final Spread NEVER = new Spread(0, 0);
        public static final int MAX_REACH = 10_000;
    }

    /** Whether a unit had better keep off it. */
    public boolean isHarmful(List<Status> statuses) {
        return effects.stream()
                .anyMatch(effect -> effect instanceof Effect.Damage
                        || (effect instanceof Effect.Afflict afflict
                                && statuses.get(afflict.status()).harmful()));
    }
}
