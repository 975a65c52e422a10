package dev.warhost.protocol.message;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a client may send. Positions are in cells. */
public interface ClientMessage {
    /**
     * The first message of a connection.
     *
     * @param full every frame lists the whole view, in draw order
     * @param window the most unacknowledged bytes that the server may have in flight, or 0 for no limit
     * @param clientId made up by the client, and the same on each of its connections
     * @param reconnect the seat is wanted only if no other client has taken it since this one had it
     */
    record Hello(
            String ticket,
            Encoding encoding,
            @Nullable Camera camera,
            boolean full,
            int window,
            @Nullable String clientId,
            boolean reconnect)
            implements ClientMessage {
        /** Leaves the ticket out, since this may end up in a log. */
        @Override
        public String toString() {
            return "Hello[encoding=" + encoding + ", clientId=" + clientId + "]";
        }
    }

    /** What the client looks at: its top-left corner and its size. */
    record Camera(double x, double y, double width, double height) implements ClientMessage {
        public static Camera of(double x, double y, double width, double height) {
            return new Camera(x, y, width, height);
        }
    }

    /** What the client wants besides frames, from now on. */
    record Subscribe(boolean overview, boolean sight, boolean view, boolean stats) implements ClientMessage {
        public static final Subscribe NOTHING = new Subscribe(false, false, false, false);
    }

    /** The client has applied this many of the connection's messages. */
    record Ack(long received) implements ClientMessage {}

    /** A message that changes the battle. It is applied once, however often it is sent, and gets a result. */
    interface Command extends ClientMessage {
        long seq();

        /** The turn that it is meant for, after which it is refused; or null for whichever is on. */
        @Nullable
        Integer turnId();
    }

    record Ready(long seq, @Nullable Integer turnId) implements Command {
        public Ready(long seq) {
            this(seq, null);
        }
    }

    record Resign(long seq, @Nullable Integer turnId) implements Command {
        public Resign(long seq) {
            this(seq, null);
        }
    }

    /** The seat has finished its turn, or its deployment. */
    record EndTurn(long seq, @Nullable Integer turnId) implements Command {}

    /**
     * An order to a group. Which of target, place and ability are set depends on the action. The factory methods
     * leave {@code seq} at 0, for the client to fill in.
     *
     * @param queue the units finish their earlier orders first
     */
    record Order(
            long seq,
            List<Integer> units,
            Action action,
            @Nullable Integer target,
            @Nullable Double x,
            @Nullable Double y,
            @Nullable String ability,
            boolean queue,
            @Nullable Integer turnId)
            implements Command {
        public Order {
            units = List.copyOf(units);
        }

        public static Order move(List<Integer> units, double x, double y) {
            return new Order(0, units, Action.MOVE, null, x, y, null, false, null);
        }

        public static Order attackMove(List<Integer> units, double x, double y) {
            return new Order(0, units, Action.ATTACK_MOVE, null, x, y, null, false, null);
        }

        public static Order attack(List<Integer> units, int target) {
            return new Order(0, units, Action.ATTACK, target, null, null, null, false, null);
        }

        public static Order stop(List<Integer> units) {
            return new Order(0, units, Action.STOP, null, null, null, null, false, null);
        }

        public static Order hold(List<Integer> units) {
            return new Order(0, units, Action.HOLD, null, null, null, null, false, null);
        }

        public static Order ability(List<Integer> units, String ability, int target) {
            return new Order(0, units, Action.ABILITY, target, null, null, ability, false, null);
        }

        public static Order ability(List<Integer> units, String ability, double x, double y) {
            return new Order(0, units, Action.ABILITY, null, x, y, ability, false, null);
        }

        public static Order enter(List<Integer> units, int carrier) {
            return new Order(0, units, Action.ENTER, carrier, null, null, null, false, null);
        }

        public static Order leave(List<Integer> passengers) {
            return new Order(0, passengers, Action.LEAVE, null, null, null, null, false, null);
        }

        public static Order leave(List<Integer> passengers, double x, double y) {
            return new Order(0, passengers, Action.LEAVE, null, x, y, null, false, null);
        }

        public Order queued() {
            return new Order(seq, units, action, target, x, y, ability, true, turnId);
        }

        /** The same order, to be refused once that turn is over. */
        public Order inTurn(int turnId) {
            return new Order(seq, units, action, target, x, y, ability, queue, turnId);
        }

        public Order withSeq(long seq) {
            return new Order(seq, units, action, target, x, y, ability, queue, turnId);
        }
    }

    enum Action {
        MOVE,
        ATTACK_MOVE,
        ATTACK,
        STOP,
        HOLD,
        ABILITY,
        ENTER,
        LEAVE
    }

    /** A ping, an emote or a line of chat, which the server only passes on. What a name means is up to the game. */
    record Signal(
            long seq,
            Recipients to,
            String name,
            @Nullable Double x,
            @Nullable Double y,
            @Nullable String text,
            @Nullable Integer turnId)
            implements Command {
        public static Signal toTeam(String name) {
            return new Signal(0, Recipients.TEAM, name, null, null, null, null);
        }

        public static Signal toAll(String name) {
            return new Signal(0, Recipients.ALL, name, null, null, null, null);
        }

        public Signal at(double x, double y) {
            return new Signal(seq, to, name, x, y, text, turnId);
        }

        public Signal withText(String text) {
            return new Signal(seq, to, name, x, y, text, turnId);
        }

        public Signal withSeq(long seq) {
            return new Signal(seq, to, name, x, y, text, turnId);
        }
    }

    enum Recipients {
        /** The sender's side, and spectators. */
        TEAM,
        ALL
    }

    /** A question that changes nothing. Its seq only matches it to its result, and is apart from those of commands. */
    interface Query extends ClientMessage {
        long seq();

        int unit();

        Query withSeq(long seq);
    }

    /** What would the ability do, aimed at a target or at a place? */
    record Preview(
            long seq,
            int unit,
            String ability,
            @Nullable Integer target,
            @Nullable Double x,
            @Nullable Double y) implements Query {
        public static Preview of(int unit, String ability, int target) {
            return new Preview(0, unit, ability, target, null, null);
        }

        public static Preview of(int unit, String ability, double x, double y) {
            return new Preview(0, unit, ability, null, x, y);
        }

        @Override
        public Preview withSeq(long seq) {
            return new Preview(seq, unit, ability, target, x, y);
        }
    }

    /** Which cells can the unit walk to on this turn, and by what path to the place, if one is given? */
    record Reach(
            long seq,
            int unit,
            @Nullable Double x,
            @Nullable Double y) implements Query {
        public static Reach of(int unit) {
            return new Reach(0, unit, null, null);
        }

        public static Reach of(int unit, double x, double y) {
            return new Reach(0, unit, x, y);
        }

        @Override
        public Reach withSeq(long seq) {
            return new Reach(seq, unit, x, y);
        }
    }
}
