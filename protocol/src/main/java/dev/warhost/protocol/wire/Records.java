package dev.warhost.protocol.wire;

import dev.warhost.protocol.message.Encoding;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An arena of encoded records, numbered from 0 since {@link #clear}. They lie end to end in the form that they have
 * inside a frame, so any range of them reaches a client by one copy: see {@link FrameWriter#append}.
 *
 * <p>Places are in 1/4096 cell. No figure but a velocity is negative. In an event, an id of 0 stands for one that the
 * viewer may not know. One thread uses an arena, and writing to it allocates nothing once it has grown.
 */
public abstract class Records {
    // The fields of an update, as bits to combine. BinaryLayout builds on their values.
    public static final int MOTION = 1;
    public static final int HEALTH = 1 << 1;
    public static final int STATUSES = 1 << 5;
    public static final int POINTS = 1 << 6;
    public static final int COOLDOWNS = 1 << 7;
    public static final int ENERGY = 1 << 8;
    public static final int INSIDE = 1 << 9;
    public static final int TEAM = 1 << 10;
    public static final int PADDING = 1 << 11;
    public static final int BAKED = 1 << 12;
    public static final int LIGHT_KIND = 1 << 13;
    public static final int MEMBERS = 1 << 15;
    public static final int OPEN = 1 << 16;

    /** The {@code until} of a status that does not run out. */
    public static final int LASTING = 0;

    final Bytes out = new Bytes();

    /** Record i covers the bytes from {@code offsets[i]} up to {@code offsets[i + 1]}. */
    private int[] offsets = new int[64];

    private int count;

    Records() {}

    public static Records of(Encoding encoding, Names names) {
        return encoding == Encoding.BINARY ? new BinaryRecords() : new JsonRecords(names);
    }

    public final int count() {
        return count;
    }

    public final void clear() {
        count = 0;
        out.size = 0;
    }

    public abstract void enter(UnitRecord unit);

    /** The fields are any from {@link #MOTION} to {@link #TEAM}, and {@link #MEMBERS}. {@link #POINTS} are actions and moves. */
    public abstract void update(UnitRecord unit, int fields);

    /** A health of -1 says that it cannot be harmed, and an {@code open} of null that it is no door. */
    public abstract void enterProp(int id, int kind, int x, int y, int health, int padding, @Nullable Boolean open);

    /** The fields are any of {@link #HEALTH}, {@link #PADDING} and {@link #OPEN}. */
    public abstract void updateProp(int id, int health, int padding, boolean open, int fields);

    public abstract void enterCell(int id, int kind, int x, int y);

    public abstract void updateCell(int id, int kind);

    public abstract void enterLight(LightRecord light);

    /** The fields are any of {@link #MOTION}, {@link #BAKED} and {@link #LIGHT_KIND}. */
    public abstract void updateLight(LightRecord light, int fields);

    public abstract void leave(int id, LeaveReason reason);

    /** An {@code aimX} of -1 leaves the aim out. */
    public abstract void ability(int x, int y, int unit, int ability, int target, int aimX, int aimY);

    public abstract void hit(int x, int y, int target, int source, int damage, int health, HitCause cause);

    public abstract void miss(int x, int y, int target, int source);

    public abstract void died(int x, int y, int unit, int killer);

    public abstract void orderDone(int x, int y, int unit, long seq, OrderEnd reason);

    /** The aim is the nearest place that the unit can reach. */
    public abstract void unreachable(int x, int y, int unit, long seq, int aimX, int aimY);

    public abstract void healed(int x, int y, int target, int source, int amount, int health);

    /** With 0 stacks, the status has ended. */
    public abstract void status(int x, int y, int target, int source, int status, int stacks, int until);

    /** The path holds x and y by turns, for 1 to {@link Limits#MAX_MOVED_POINTS} points. The last is the event's place. */
    public abstract void moved(int unit, int kind, int team, int[] path, int points, boolean forced);

    public abstract void summoned(int x, int y, int unit, int source);

    public abstract void entered(int x, int y, int unit, int carrier);

    public abstract void left(int x, int y, int unit, int carrier);

    public abstract void converted(int x, int y, int unit, int team);

    static boolean has(int bits, int bit) {
        return (bits & bit) != 0;
    }

    /** Where the last point of a path starts. */
    static int lastPoint(int points) {
        return 2 * Objects.checkIndex(points - 1, Limits.MAX_MOVED_POINTS);
    }

    /** Where a record starts. The offset of {@link #count} is the end of the last. */
    final int offset(int record) {
        return offsets[record];
    }

    /** The end of the longest range that starts at {@code from}, stops by {@code to} and fits in so many bytes. */
    final int fit(int from, int to, int bytes) {
        int limit = offsets[from] + bytes;
        if (offsets[to] <= limit) {
            return to;
        }
        int found = Arrays.binarySearch(offsets, from, to, limit);
        return Math.max(from, found >= 0 ? found : -found - 2);
    }

    /** Makes a record of all that was written since the last one. */
    final void endRecord() {
        if (++count == offsets.length) {
            offsets = Arrays.copyOf(offsets, count * 2);
        }
        offsets[count] = out.size;
    }
}
