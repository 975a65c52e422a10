package dev.warhost.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a server sends. Positions are in cells. Later releases add types, so a client ignores those it does not know. */
public interface ServerMessage {
    /**
     * The answer to a good hello.
     *
     * @param seat null for a spectator, as is {@code team}
     * @param pacing {@code realtime} or {@code turns}
     * @param roundTicks the length of a round
     * @param teams binary frames name a team by its index here
     * @param fog whether anything can be hidden from this client
     * @param camera the one in use, which the server chose if the hello had none
     * @param maxCamera the largest width and height of a camera
     * @param fallbacks in a cluster: the addresses of up to 3 other nodes, to try when this one is lost
     */
    record Welcome(
            String battle,
            String name,
            String state,
            @Nullable String seat,
            @Nullable String team,
            int tick,
            int tickRate,
            String pacing,
            int roundTicks,
            MapInfo map,
            List<TeamInfo> teams,
            boolean fog,
            ClientMessage.Camera camera,
            int maxCamera,
            long lastSeq,
            @Nullable List<String> fallbacks)
            implements ServerMessage {}

    /**
     * The answer to a hello when another node of the cluster runs the battle. The error {@code redirected} follows.
     *
     * @param url the absolute {@code ws} or {@code wss} address at which to say hello instead
     */
    record Redirect(String url) implements ServerMessage {}

    record MapInfo(int width, int height, List<GroundInfo> grounds) {}

    /** Defence and cover go from 0 to 1. */
    record GroundInfo(String name, boolean walkable, boolean blocksSight, double cost, double defence, double cover) {}

    /** Teams with the same side are allies. */
    record TeamInfo(String name, int side) {}

    /**
     * A stretch of the map, row by row.
     *
     * @param start the index of its first cell: y * width + x
     * @param runs pairs of an index into the welcome's grounds and a number of cells
     */
    record TerrainRuns(int start, List<Integer> runs) implements ServerMessage {}

    /**
     * Describes a kind before its first unit enters. Binary frames name kinds and abilities by their index.
     *
     * @param evasion from 0 to 1
     * @param actions a unit's points for one turn, as is {@code moves}
     * @param carries its places for passengers
     * @param squad how many bodies share its health; null for a single one
     */
    record KindInfo(
            int index,
            String name,
            int health,
            double speed,
            double sight,
            double radius,
            int armour,
            int power,
            double evasion,
            int actions,
            double moves,
            int initiative,
            int energy,
            int carries,
            @Nullable Integer squad,
            List<AbilityInfo> abilities)
            implements ServerMessage {}

    /**
     * An ability of a kind. A line or a cone starts at the user, points at the aim and is {@code range} long.
     *
     * @param radius of a circle, and 0 for any other shape
     * @param shape {@code single}, {@code circle}, {@code line} or {@code cone}
     * @param width of a line
     * @param angle of a cone, in degrees
     * @param targets any of {@code enemies}, {@code friends} and {@code self}
     * @param atPlace whether any place may be aimed at
     */
    record AbilityInfo(
            int index,
            String name,
            double range,
            int cooldownTicks,
            double radius,
            boolean automatic,
            String shape,
            @Nullable Double width,
            @Nullable Double angle,
            double minRange,
            List<String> targets,
            Cost cost,
            boolean atPlace) {}

    record Cost(int actions, double moves, int energy, int health) {}

    /**
     * Describes a kind of prop before its first use, as the next three do for theirs.
     *
     * @param look a free word that says how to draw it
     * @param colour {@code #rrggbb}
     * @param bounds relative to a prop's position
     * @param cover from 0 to 1
     * @param health null if it cannot be harmed
     */
    record PropKindInfo(
            int index,
            String name,
            String look,
            @Nullable String colour,
            Rectangle bounds,
            boolean blocks,
            boolean blocksSight,
            double cover,
            @Nullable Integer health)
            implements ServerMessage {}

    /** A kind of cell effect. The cost is that of a step on it, against 1 for open ground. */
    record CellKindInfo(
            int index, String name, String look, @Nullable String colour, double cost, boolean harmful)
            implements ServerMessage {}

    /** With a beam, it lights all within {@code radius} of the segment from its position to position + beam. */
    record LightKindInfo(
            int index,
            String name,
            double radius,
            String colour,
            boolean shadows,
            @Nullable Double beamX,
            @Nullable Double beamY)
            implements ServerMessage {}

    record StatusKindInfo(int index, String name, boolean harmful) implements ServerMessage {}

    /** The client now has everything that it needs to draw the battle. */
    record Synced() implements ServerMessage {}

    /**
     * The answer to a command or a query. A component is null when the question has no use for it.
     *
     * @param query {@code preview} or {@code reach}; null in the answer to a command, which may have the same seq
     * @param moreHits how many hits did not fit in the message
     * @param obstacle the code of what keeps the previewed ability from being used from here right now
     * @param path cell centres, from the unit's own to the one asked for, if it can be reached
     */
    record Result(
            long seq,
            boolean ok,
            @Nullable Problem error,
            @Nullable String query,
            @Nullable List<Hit> hits,
            @Nullable Integer moreHits,
            @Nullable String obstacle,
            @Nullable ReachCells reach,
            @Nullable List<Place> path)
            implements ServerMessage {
        /** The answer to a command. */
        public Result(long seq, boolean ok, @Nullable Problem error) {
            this(seq, ok, error, null, null, null, null, null, null);
        }
    }

    /**
     * What a previewed ability would do to one entity.
     *
     * @param chance from 0 to 1
     * @param also what it does besides, without figures
     */
    record Hit(
            int id,
            Range damage,
            double chance,
            List<String> statuses,
            @Nullable Range heal,
            @Nullable Place pushTo,
            @Nullable List<String> also) {}

    /** Both ends are included. */
    record Range(int min, int max) {}

    record Place(double x, double y) {}

    /** For each cell of a rectangle, row by row: the movement points that it takes to get there, or -1. */
    record ReachCells(int x, int y, int width, int height, List<Double> costs) {}

    record Problem(String code, String message) {}

    /**
     * Sent on joining, and when a seat or the battle's state changes.
     *
     * @param remainingMs while the battle waits: until it stops waiting
     */
    record Seats(
            String state, List<SeatInfo> seats, @Nullable Long remainingMs) implements ServerMessage {}

    /** With a {@code standIn}, the computer plays for a seat that has stayed empty. */
    record SeatInfo(String seat, String team, boolean connected, boolean ready, boolean resigned, boolean standIn) {}

    /**
     * Whose turn it is. It is sent again under the same id when {@code waitingFor} changes.
     *
     * @param team null in deployment, which is round 0
     * @param unit under initiative, if the client sees it
     * @param remainingMs on the turn clock, if there is one
     * @param phase {@code deployment}, or null once play has begun
     * @param zone in deployment: where the client's team may place its units
     * @param waitingFor the seats that have not ended it yet
     */
    record Turn(
            int turnId,
            int round,
            @Nullable String team,
            @Nullable Integer unit,
            @Nullable Long remainingMs,
            @Nullable String phase,
            @Nullable Rectangle zone,
            List<String> waitingFor)
            implements ServerMessage {}

    /**
     * The time of day and the weather.
     *
     * @param look how to draw the weather
     * @param darkness from 0 to 1
     * @param sight what a unit's sight is multiplied by in the dark
     */
    record Sky(String period, String weather, String look, double darkness, double sight) implements ServerMessage {}

    /**
     * An overloaded server has slowed the battle, or has recovered.
     *
     * @param factor the battle's time over the clock's: above 0, and 1 at full speed
     */
    record Pace(double factor) implements ServerMessage {}

    /** The ways to win, and how each stands. */
    record Objectives(List<Objective> objectives) implements ServerMessage {}

    /**
     * One way to win. A component is null when the type has no use for it.
     *
     * @param type {@code hold}, {@code survive} or {@code leader}
     * @param needed how many of the zones must be held at once
     * @param holder the team that holds enough of them
     * @param until when it is met, if nothing changes: a tick in real time, and a round in turn play
     * @param ref the leader's
     */
    record Objective(
            String type,
            @Nullable List<Zone> zones,
            @Nullable Integer needed,
            @Nullable String team,
            @Nullable String holder,
            @Nullable Integer until,
            @Nullable String ref) {
        public static Objective hold(
                List<Zone> zones, int needed, @Nullable String team, @Nullable String holder, @Nullable Integer until) {
            return new Objective("hold", zones, needed, team, holder, until, null);
        }

        public static Objective survive(String team, int until) {
            return new Objective("survive", null, null, team, null, until, null);
        }

        public static Objective leader(String team, String ref) {
            return new Objective("leader", null, null, team, null, null, ref);
        }
    }

    record Zone(
            String name,
            double x,
            double y,
            double width,
            double height,
            @Nullable String holder) {}

    /** The {@code signal} message: what a seat sent, to {@code team} or to {@code all}. */
    record SignalInfo(
            String seat,
            String team,
            String to,
            String name,
            @Nullable Double x,
            @Nullable Double y,
            @Nullable String text)
            implements ServerMessage {}

    /** No winners is a draw. */
    record Ended(List<String> winners, String reason) implements ServerMessage {}

    /**
     * The whole map in squares of {@code cellSize} cells, numbered row by row, as far as the client's side sees it.
     *
     * @param more the units go on in the next message
     * @param units triples of a square, a team's index and a number of units
     * @param seen lengths of runs of squares, unseen and seen by turns; null when all are seen, and in later parts
     * @param hit the squares where the side's own units were hit since the last overview
     */
    record Overview(
            int tick,
            int cellSize,
            int columns,
            int rows,
            @Nullable Boolean more,
            List<Integer> units,
            @Nullable List<Integer> seen,
            @Nullable List<Integer> hit)
            implements ServerMessage {}

    /**
     * The {@code sight} message: a bit for each cell of a rectangle, in base64, row by row and lowest bit first.
     *
     * @param more the next one is the strip below this
     */
    record SightCells(
            int x,
            int y,
            int width,
            int height,
            String bits,
            @Nullable Boolean more) implements ServerMessage {}

    /** The {@code view} message: the camera in use, the same with its padding, and the chunks being sent. */
    record ViewInfo(ClientMessage.Camera camera, Rectangle padded, Rectangle chunks, int chunkSize)
            implements ServerMessage {}

    record Rectangle(double x, double y, double width, double height) {}

    /**
     * How the battle is keeping time.
     *
     * @param tickRate achieved over the last second
     * @param battle for spectators only
     */
    record Stats(
            int tick,
            double tickRate,
            double budgetMs,
            @Nullable BattleStats battle) implements ServerMessage {}

    /**
     * Means over the last 250 ms, but for the average, which is over 10 s.
     *
     * @param possibleTickRate 1 / work time
     * @param threadBusy the share of its time, from 0 to 1, that the tick thread spent on all its battles
     */
    record BattleStats(
            double workMs,
            double maxWorkMs,
            double possibleTickRate,
            double averagePossibleTickRate,
            double latenessMs,
            double threadBusy,
            List<PhaseTime> phases,
            int units,
            int awake,
            int dormant,
            long thinksPerSecond,
            int clients,
            int lightsOn,
            int lights,
            int cellEffects,
            int burningCells,
            int puddles) {}

    record PhaseTime(String phase, double ms) {}

    record Heartbeat() implements ServerMessage {}

    /**
     * The {@code error} message.
     *
     * @param retry set when the server closes the connection next: whether connecting again can help
     */
    record Fault(String code, String message, @Nullable Boolean retry) implements ServerMessage {}
}
