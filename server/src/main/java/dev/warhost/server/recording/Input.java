package dev.warhost.server.recording;

import dev.warhost.sim.Commands;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.rules.Verdict;
import java.util.List;

/**
 * Something done to a simulation from outside, as a plain value. A battle is decided by its scenario and by its inputs
 * with their ticks, and by nothing else.
 */
public sealed interface Input {
    Verdict applyTo(Commands commands);

    record Give(Order order) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            return commands.order(order);
        }
    }

    record EndTurn(int seat) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            return commands.endTurn(seat);
        }
    }

    record TimeOut(int turnId) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            commands.timeOut(turnId);
            return Verdict.ACCEPTED;
        }
    }

    record Resign(int seat) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            commands.resign(seat);
            return Verdict.ACCEPTED;
        }
    }

    record StandIn(int seat, boolean on) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            commands.standIn(seat, on);
            return Verdict.ACCEPTED;
        }
    }

    record Autoplay() implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            commands.autoplay();
            return Verdict.ACCEPTED;
        }
    }

    record Spawn(List<Placement> placements) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            return commands.spawn(placements) ? Verdict.ACCEPTED : Verdict.NO_ROOM;
        }
    }

    record Afflict(int unitId, int status, int durationTicks) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            return commands.afflict(unitId, status, durationTicks) ? Verdict.ACCEPTED : Verdict.NO_ROOM;
        }
    }

    record SwingDoor(int cellX, int cellY, Swing swing) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            return commands.swingDoor(cellX, cellY, swing) ? Verdict.ACCEPTED : Verdict.UNKNOWN_TARGET;
        }
    }

    record AddSeat(Seat seat) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            return commands.addSeat(seat) >= 0 ? Verdict.ACCEPTED : Verdict.NO_ROOM;
        }
    }

    record End(List<Integer> winners, String reason) implements Input {
        @Override
        public Verdict applyTo(Commands commands) {
            commands.end(winners, reason);
            return Verdict.ACCEPTED;
        }
    }
}
