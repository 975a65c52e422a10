package dev.warhost.server.limits;

import java.util.Arrays;

/** A value for each {@link Limit}. Immutable. */
public final class LimitSettings {
    public static final LimitSettings DEFAULTS = new LimitSettings(
            Arrays.stream(Limit.values()).mapToInt(limit -> limit.byDefault).toArray());

    private final int[] values;

    private LimitSettings(int[] values) {
        this.values = values;
    }

    @SuppressWarnings("EnumOrdinal") // It is read for every message.
    public int get(Limit limit) {
        return values[limit.ordinal()];
    }

    /**
     * A copy with that one changed.
     *
     * @throws IllegalArgumentException if the limit cannot have that value
     */
    @SuppressWarnings("EnumOrdinal")
    public LimitSettings with(Limit limit, int value) {
        if (value < limit.least || value > limit.most) {
            throw new IllegalArgumentException(
                    limit.option() + ": " + value + " is not from " + limit.least + " to " + limit.most);
        }
        int[] changed = values.clone();
        changed[limit.ordinal()] = value;
        return new LimitSettings(changed);
    }
}
