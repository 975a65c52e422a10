package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.jspecify.annotations.Nullable;

/** A unit on its way to an encoder. One instance is filled again for unit after unit. */
public final class UnitRecord {
    /** Positions, radii and velocities count 1/4096 of a cell. A position has 24 bits, so maps end at 4,096 cells. */
    public static final int POSITION_BITS = 12;

    public int id;
    public int kind;
    public int team;
    public int x;
    public int y;

    /** The step that the unit takes on each tick. */
    public int velocityX;

    public int velocityY;
    public int health;

    /** 0 when it is that of the unit's kind. */
    public int maxHealth;

    /** 0 unless it is a squad. */
    public int members;

    /** -1 when it is that of the unit's kind. */
    public int radius = -1;

    /** From {@link #extras}. */
    public byte @Nullable [] extrasJson;

    public final TimedList statuses = new TimedList();
    public final TimedList cooldowns = new TimedList();

    /** The id of its carrier, or 0. */
    public int inside;

    /** -1 when its kind has none, or the viewer may not know. */
    public int energy = -1;

    /** -1 in real time, or when the viewer may not know. That leaves out its movement points too. */
    public int actions = -1;

    /** In hundredths of a point. */
    public int moves;

    /** The fields of {@link Records} that an enter has besides motion and health. */
    int details() {
        return (statuses.size() > 0 ? Records.STATUSES : 0)
                | (actions >= 0 ? Records.POINTS : 0)
                | (cooldowns.size() > 0 ? Records.COOLDOWNS : 0)
                | (energy >= 0 ? Records.ENERGY : 0)
                | (inside != 0 ? Records.INSIDE : 0)
                | (members > 0 ? Records.MEMBERS : 0);
    }

    /**
     * What never changes and is only echoed, as a JSON object; null when there is none of it.
     *
     * @param dataJson valid JSON, which is copied as it is
     */
    public static byte @Nullable [] extras(@Nullable String ref, @Nullable String dataJson, @Nullable String owner) {
        if (ref == null && dataJson == null && owner == null) {
            return null;
        }
        String object = Json.object(json -> {
            if (ref != null) {
                json.writeStringProperty("ref", ref);
            }
            if (dataJson != null) {
                json.writeName("data").writeRawValue(dataJson);
            }
            if (owner != null) {
                json.writeStringProperty("owner", owner);
            }
        });
        return object.getBytes(UTF_8);
    }
}
