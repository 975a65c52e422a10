package dev.warhost.protocol.message;

import dev.warhost.protocol.message.ServerMessage.Place;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What changed in a client's view on one tick, from either encoding. It applies in the order of its components.
 * Positions are in cells. Velocities are in cells a tick, and are 0 in JSON, which sends every step instead.
 *
 * @param reset forget all entities first
 * @param more the same tick goes on in the next frame
 */
public record Frame(
        int tick,
        boolean reset,
        boolean more,
        List<Enter> enter,
        List<Update> update,
        List<Event> events,
        List<Leave> leave)
        implements ServerMessage {

    /** A reason or a cause whose number in a binary frame this release does not know. */
    public static final String UNKNOWN = "unknown";

    /** An entity comes into view. Later releases add types. */
    public interface Enter {
        int id();

        double x();

        double y();
    }

    /**
     * A unit comes into view.
     *
     * @param maxHealth null when it is that of its kind, as is {@code radius}
     * @param data JSON text
     */
    public record UnitEnter(
            int id,
            String kind,
            String team,
            double x,
            double y,
            double velocityX,
            double velocityY,
            int health,
            @Nullable Integer maxHealth,
            @Nullable Double radius,
            @Nullable String ref,
            @Nullable String data,
            @Nullable String owner,
            Details details)
            implements Enter {}

    /**
     * The health is null if it cannot be harmed, and {@code open} if it is no door. The padding is how far its effect reaches
     * beyond its bounds.
     */
    public record PropEnter(
            int id,
            String kind,
            double x,
            double y,
            @Nullable Integer health,
            double padding,
            @Nullable Boolean open) implements Enter {}

    /** The effect on a cell. The id names the cell, and the place is its centre. */
    public record CellEnter(int id, String kind, double x, double y) implements Enter {}

    /** The source is its owner, which need not be in view. */
    public record LightEnter(
            int id,
            String kind,
            double x,
            double y,
            double velocityX,
            double velocityY,
            @Nullable Integer source,
            boolean baked)
            implements Enter {}

    /** An entity of a type from a later release. Updates and a leave will name it. */
    public record UnknownEnter(int id, double x, double y) implements Enter {}

    /**
     * What a unit may have besides its place and health. Null is none in an enter, and no change in an update.
     *
     * @param inside its carrier; in an update, 0 says that it came out
     * @param energy for its own side only, as are those after it
     * @param actions the points that it has left in turn play, as is {@code moves}
     * @param members how many of a squad still stand, which all who see it are told
     */
    public record Details(
            @Nullable List<Status> statuses,
            @Nullable Integer inside,
            @Nullable Integer energy,
            @Nullable List<Cooldown> cooldowns,
            @Nullable Integer actions,
            @Nullable Double moves,
            @Nullable Integer members) {
        public static final Details NONE = new Details(null, null, null, null, null, null, null);
    }

    /** It runs out at {@code until}: a tick in real time, and a round in turn play. With none, it lasts. */
    public record Status(String name, int stacks, @Nullable Integer until) {}

    /** The ability is ready again at {@code until}: a tick in real time, and a round in turn play. */
    public record Cooldown(String ability, int until) {}

    /**
     * What is null has not changed. The velocity counts only beside a position.
     *
     * @param team of a unit that changed sides, and so has no owner, nor any energy, cooldowns or points but those here
     * @param padding of a prop
     * @param kind of a cell effect or a light
     * @param baked of a light
     * @param open of a door
     */
    public record Update(
            int id,
            @Nullable Double x,
            @Nullable Double y,
            double velocityX,
            double velocityY,
            @Nullable Integer health,
            Details details,
            @Nullable String team,
            @Nullable Double padding,
            @Nullable String kind,
            @Nullable Boolean baked,
            @Nullable Boolean open) {}

    /** Something that happened. A component is null when the type has no use for it, or when fog hides it. */
    public record Event(
            String type,
            double x,
            double y,
            @Nullable Integer unit,
            @Nullable Integer target,
            @Nullable Integer source,
            @Nullable Integer killer,
            @Nullable String ability,
            @Nullable Double aimX,
            @Nullable Double aimY,
            @Nullable Integer damage,
            @Nullable Integer amount,
            @Nullable Integer health,
            @Nullable String cause,
            @Nullable String status,
            @Nullable Integer stacks,
            @Nullable Integer until,
            @Nullable String kind,
            @Nullable String team,
            @Nullable List<Place> path,
            @Nullable Boolean forced,
            @Nullable Long seq,
            @Nullable String reason) {}

    /** The reason is {@code died}, {@code hidden} or {@code culled}. */
    public record Leave(int id, String reason) {}
}
