package dev.warhost.sim.rules;

import java.util.List;

/**
 * Something that stays with a unit for a while.
 *
 * @param durationTicks {@link #LASTING} for one that stays until it is cured
 * @param periodTicks between two pulses of its effects, which act on units only; damage and healing grow with the stacks
 * @param modifiers each counts once for every stack
 * @param light what its bearer gives off, or {@link LightKind#NONE}
 * @param extension one of the scenario's {@link Extensions#statuses}, or {@link Extensions#NONE}
 */
public record Status(
        String name,
        boolean harmful,
        int durationTicks,
        Stacking stacking,
        int maxStacks,
        int periodTicks,
        List<Effect> effects,
        List<Modifier> modifiers,
        boolean stopsMoving,
        boolean stopsActing,
        int light,
        int extension) {
    public static final int NONE = -1;
    public static final int LASTING = 0;
    public static final int MAX_KINDS = 256;
    public static final int MAX_STACKS = 99;

    /** A further status does not take hold. */
    public static final int MAX_PER_UNIT = 8;

    public Status {
        effects = List.copyOf(effects);
        modifiers = List.copyOf(modifiers);
    }

    public boolean pulses() {
        return periodTicks > 0 && (!effects.isEmpty() || extension != Extensions.NONE);
    }

    /** What becomes of it when it is applied again. */
    public enum Stacking {
        /** It lasts until the later of the two ends. */
        REFRESH,
        /** The durations add up. */
        EXTEND,
        /** It gains a stack, up to its most, and is refreshed. */
        STACK,
        /** Nothing. */
        KEEP
    }

    /** A percentage of speed applies to moves too, so that one "slowed" serves both pacings. */
    public enum Stat {
        SPEED,
        SIGHT,
        ARMOUR,
        POWER,
        EVASION,
        ACTIONS,
        MOVES,
        INITIATIVE
    }

    /** A figure becomes (its base + all {@code add}) × (100 + all {@code percent}) / 100, in that figure's own unit. */
    public record Modifier(Stat stat, int add, int percent) {
        public static final int MAX_PERCENT = 1000;
    }
}
