package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Problem;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Puts what a client says in the simulation's terms, and a verdict in the protocol's. No answer quotes an id. */
final class Vocabulary {
    private final Terrain terrain;
    private final List<String> abilityNames;
    private final boolean inTurns;

    Vocabulary(Scenario scenario) {
        terrain = scenario.terrain();
        abilityNames = scenario.abilities().stream().map(Ability::name).toList();
        inTurns = scenario.turns() != null;
    }

    Order order(int seat, ClientMessage.Order order) {
        return new Order(
                seat,
                order.seq(),
                order.units(),
                action(order.action()),
                place(order.x(), order.y()),
                Objects.requireNonNullElse(order.target(), 0),
                ability(order.ability()),
                order.queue());
    }

    /** Or -1. */
    int ability(@Nullable String name) {
        return name == null ? -1 : abilityNames.indexOf(name);
    }

    /** Whether a place is given, and lies outside the map. */
    boolean isOffMap(@Nullable Double x, @Nullable Double y) {
        return x != null && place(x, y) == Point.NONE;
    }

    /** The far edges belong to no cell, but a client that clamps a click to the map's size sends them. */
    long place(@Nullable Double x, @Nullable Double y) {
        if (x == null || y == null || x < 0 || y < 0 || x > terrain.width() || y > terrain.height()) {
            return Point.NONE;
        }
        return Point.of(
                Math.min(Fixed.fromCells(x), terrain.width() * Fixed.CELL - 1),
                Math.min(Fixed.fromCells(y), terrain.height() * Fixed.CELL - 1));
    }

    ServerMessage.Result result(long seq, Verdict verdict) {
        boolean ok = verdict == Verdict.ACCEPTED;
        return new ServerMessage.Result(seq, ok, ok ? null : problem(verdict));
    }

    Problem problem(Verdict refusal) {
        return new Problem(code(refusal).code(), explain(refusal));
    }

    static ErrorCode code(Verdict refusal) {
        return switch (refusal) {
            case ACCEPTED -> throw new IllegalArgumentException("not a refusal");
            case RESIGNED -> ErrorCode.RESIGNED;
            case UNKNOWN_UNIT -> ErrorCode.UNKNOWN_UNIT;
            case NOT_YOURS -> ErrorCode.NOT_YOURS;
            case UNKNOWN_TARGET -> ErrorCode.UNKNOWN_TARGET;
            case FRIENDLY_TARGET, WRONG_TARGET, NEEDS_TARGET -> ErrorCode.BAD_TARGET;
            case UNKNOWN_ABILITY -> ErrorCode.UNKNOWN_ABILITY;
            case CANNOT_ATTACK -> ErrorCode.CANNOT_ATTACK;
            case OFF_MAP -> ErrorCode.OFF_MAP;
            case QUEUE_FULL -> ErrorCode.QUEUE_FULL;
            case NOT_YOUR_TURN -> ErrorCode.NOT_YOUR_TURN;
            case WRONG_PACING -> ErrorCode.WRONG_PACING;
            case ONE_UNIT -> ErrorCode.ONE_UNIT;
            case OUT_OF_REACH -> ErrorCode.OUT_OF_REACH;
            case OUT_OF_RANGE -> ErrorCode.OUT_OF_RANGE;
            case NO_SIGHT_LINE -> ErrorCode.NO_LINE_OF_SIGHT;
            case NOT_READY -> ErrorCode.NOT_READY;
            case CANNOT_AFFORD -> ErrorCode.CANNOT_AFFORD;
            case DISABLED -> ErrorCode.DISABLED;
            case NO_ROOM -> ErrorCode.NO_ROOM;
        };
    }

    private String explain(Verdict refusal) {
        return switch (refusal) {
            case ACCEPTED -> throw new IllegalArgumentException("not a refusal");
            case RESIGNED -> "this seat has resigned";
            case UNKNOWN_UNIT -> "none of these ids is a unit that you can see";
            case NOT_YOURS -> "one of these units is not yours to command";
            case UNKNOWN_TARGET -> "the target is not a unit that you can see";
            case FRIENDLY_TARGET -> "the target is on your side";
            case WRONG_TARGET -> "the target is not one that this ability is for, or not a carrier of your side";
            case NEEDS_TARGET -> "this ability needs a target, not a place";
            case UNKNOWN_ABILITY -> "none of these units has that ability";
            case CANNOT_ATTACK -> "none of these units has an automatic ability";
            case OFF_MAP -> "x, y is outside the map of " + terrain.width() + " by " + terrain.height() + " cells";
            case QUEUE_FULL -> "one of these units has no room for another queued order";
            case NOT_YOUR_TURN -> "the turn is another team's or another unit's, or this seat has ended it";
            case WRONG_PACING ->
                inTurns
                        ? "that is for real time or for another phase; in deployment, units can only be moved"
                        : "this battle is in real time, and has no turns";
            case ONE_UNIT -> "in turn play an order is for one unit";
            case OUT_OF_REACH -> "the unit cannot get there now; a reach query says where it can";
            case OUT_OF_RANGE -> "the target is too far or too near for this ability";
            case NO_SIGHT_LINE -> "something blocks the line to the target";
            case NOT_READY -> "the ability is cooling down";
            case CANNOT_AFFORD -> "the unit has too few actions, moves, energy or health left";
            case DISABLED -> "a status stops the unit, or it is inside a carrier, or it has none to leave";
            case NO_ROOM -> "there is no room there";
        };
    }

    private static Action action(ClientMessage.Action action) {
        return switch (action) {
            case MOVE -> Action.MOVE;
            case ATTACK_MOVE -> Action.ATTACK_MOVE;
            case ATTACK -> Action.ATTACK;
            case STOP -> Action.STOP;
            case HOLD -> Action.HOLD;
            case ABILITY -> Action.ABILITY;
            case ENTER -> Action.ENTER;
            case LEAVE -> Action.LEAVE;
        };
    }
}
