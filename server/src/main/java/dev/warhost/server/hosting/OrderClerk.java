package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.sim.Commands;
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

/** Puts a client's order in the simulation's terms, and the verdict in the protocol's. No answer quotes an id. */
final class OrderClerk {
    private final Terrain terrain;
    private final List<String> abilityNames;

    OrderClerk(Scenario scenario) {
        terrain = scenario.terrain();
        abilityNames = scenario.abilities().stream().map(Ability::name).toList();
    }

    Result give(int seat, ClientMessage.Order order, Commands commands) {
        Order translated = new Order(
                seat,
                order.seq(),
                order.units(),
                action(order.action()),
                place(order.x(), order.y()),
                Objects.requireNonNullElse(order.target(), 0),
                order.ability() == null ? -1 : abilityNames.indexOf(order.ability()),
                order.queue());
        return answer(order.seq(), commands.order(translated));
    }

    /** The far edges belong to no cell, but a client that clamps a click to the map's size sends them. */
    private long place(@Nullable Double x, @Nullable Double y) {
        if (x == null || y == null || x < 0 || y < 0 || x > terrain.width() || y > terrain.height()) {
            return Point.NONE;
        }
        return Point.of(
                Math.min(Fixed.fromCells(x), terrain.width() * Fixed.CELL - 1),
                Math.min(Fixed.fromCells(y), terrain.height() * Fixed.CELL - 1));
    }

    private static Action action(ClientMessage.Action action) {
        return switch (action) {
            case MOVE -> Action.MOVE;
            case ATTACK_MOVE -> Action.ATTACK_MOVE;
            case ATTACK -> Action.ATTACK;
            case STOP -> Action.STOP;
            case HOLD -> Action.HOLD;
            case ABILITY -> Action.ABILITY;
            case ENTER, LEAVE -> Action.STOP;
        };
    }

    private Result answer(long seq, Verdict verdict) {
        return switch (verdict) {
            case ACCEPTED -> new Result(seq, true, null);
            case RESIGNED -> ErrorCode.RESIGNED.refuse(seq, "this seat has resigned");
            case UNKNOWN_UNIT -> ErrorCode.UNKNOWN_UNIT.refuse(seq, "none of these ids is a unit that you can see");
            case NOT_YOURS -> ErrorCode.NOT_YOURS.refuse(seq, "one of these units is not yours to command");
            case UNKNOWN_TARGET -> ErrorCode.UNKNOWN_TARGET.refuse(seq, "the target is not a unit that you can see");
            case FRIENDLY_TARGET -> ErrorCode.BAD_TARGET.refuse(seq, "the target is on your side");
            case NEEDS_TARGET -> ErrorCode.BAD_TARGET.refuse(seq, "this ability needs a target, not a place");
            case UNKNOWN_ABILITY -> ErrorCode.UNKNOWN_ABILITY.refuse(seq, "none of these units has that ability");
            case CANNOT_ATTACK -> ErrorCode.CANNOT_ATTACK.refuse(seq, "none of these units has an automatic ability");
            case OFF_MAP ->
                ErrorCode.OFF_MAP.refuse(
                        seq, "x, y is outside the map of " + terrain.width() + " by " + terrain.height() + " cells");
            default -> ErrorCode.QUEUE_FULL.refuse(seq, "one of these units has no room for another queued order");
        };
    }
}
