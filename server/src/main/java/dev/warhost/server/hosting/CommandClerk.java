package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.turns.TurnPlay;

/** Carries out the commands of seats, each once. */
final class CommandClerk {
    private final Battle battle;
    private final Seating seating;
    private final Gate gate;
    private final Signals signals;
    private final Vocabulary vocabulary;

    CommandClerk(Battle battle, Seating seating, Gate gate, Signals signals, Vocabulary vocabulary) {
        this.battle = battle;
        this.seating = seating;
        this.gate = gate;
        this.signals = signals;
        this.vocabulary = vocabulary;
    }

    /** Whether, in a running battle, it can be answered only while the gate is open. */
    boolean needsGate(Client client, Command command) {
        if (client.isSpectator() || command instanceof ClientMessage.Signal) {
            return false;
        }
        return !(command instanceof ClientMessage.Ready) || isDeploying();
    }

    Result take(Client client, Command command, State state) {
        if (client.isSpectator()) {
            return ErrorCode.SPECTATOR.refuse(command.seq(), "a spectator commands nothing");
        }
        SeatState sitter = seating.state(client.seat);
        if (command.seq() <= sitter.lastSeq()) {
            return sitter.recall(command.seq());
        }
        Result result = judge(client, command, state);
        sitter.remember(result);
        return result;
    }

    private Result judge(Client client, Command command, State state) {
        long seq = command.seq();
        if (state == State.FINISHED && !(command instanceof ClientMessage.Signal)) {
            return ErrorCode.NOT_RUNNING.refuse(seq, "the battle is over");
        }
        Integer meantTurn = command.turnId();
        if (meantTurn != null) {
            TurnPlay turns = battle.turns();
            if (turns == null) {
                return vocabulary.result(seq, Verdict.WRONG_PACING);
            }
            if (meantTurn != turns.current().id()) {
                return ErrorCode.TURN_OVER.refuse(
                        seq,
                        "this is for turn " + meantTurn + ", and turn "
                                + turns.current().id() + " is on");
            }
        }
        if (command instanceof ClientMessage.Signal signal) {
            return signals.send(client, signal);
        }
        boolean running = state == State.RUNNING;
        if (command instanceof ClientMessage.Ready) {
            return vocabulary.result(seq, ready(client.seat, running));
        }
        if (command instanceof ClientMessage.Resign) {
            return vocabulary.result(seq, resign(client.seat, running));
        }
        if (!running) {
            return ErrorCode.NOT_RUNNING.refuse(seq, "the battle is still waiting for its players");
        }
        return command instanceof ClientMessage.Order order
                ? answer(client.seat, order, give(client.seat, order))
                : vocabulary.result(seq, gate.pass(new Input.EndTurn(client.seat)));
    }

    /** Two verdicts have a cause that depends on the order or on the phase. */
    private Result answer(int seat, ClientMessage.Order order, Verdict verdict) {
        boolean usesAbility =
                order.action() == ClientMessage.Action.ABILITY || order.action() == ClientMessage.Action.ATTACK;
        if (verdict == Verdict.NO_ROOM && usesAbility) {
            return ErrorCode.NO_ROOM.refuse(
                    order.seq(), "the ability only summons, and your side has no room for another unit");
        }
        TurnPlay turns = battle.turns();
        if (verdict == Verdict.OUT_OF_REACH && turns != null && !turns.isUnderWay()) {
            Scenario scenario = battle.scenario();
            int index = requireNonNull(scenario.turns())
                    .deploymentZones()
                    .get(battle.seats().get(seat).team());
            Zone zone = scenario.script().zones().get(index);
            return ErrorCode.OUT_OF_REACH.refuse(
                    order.seq(),
                    "that is outside your deployment zone, \"" + zone.name() + "\": " + zone.width() + " by "
                            + zone.height() + " cells from (" + zone.cellX() + ", " + zone.cellY() + ")");
        }
        return vocabulary.result(order.seq(), verdict);
    }

    private Verdict give(int seat, ClientMessage.Order order) {
        if (order.action() == ClientMessage.Action.LEAVE && vocabulary.isOffMap(order.x(), order.y())) {
            return Verdict.OFF_MAP; // The simulation would take it for "anywhere".
        }
        return gate.pass(new Input.Give(vocabulary.order(seat, order)));
    }

    private Verdict ready(int seat, boolean running) {
        if (seating.state(seat).resigned) {
            return Verdict.RESIGNED;
        }
        seating.markReady(seat);
        if (running && isDeploying()) {
            gate.pass(new Input.EndTurn(seat)); // Refused if it has deployed already, and then it is ready too.
        }
        return Verdict.ACCEPTED;
    }

    private Verdict resign(int seat, boolean running) {
        if (seating.state(seat).resigned) {
            return Verdict.RESIGNED;
        }
        seating.markResigned(seat);
        if (running) {
            return gate.pass(new Input.Resign(seat));
        }
        gate.passOnStart(new Input.Resign(seat));
        return Verdict.ACCEPTED;
    }

    private boolean isDeploying() {
        TurnPlay turns = battle.turns();
        return turns != null && turns.current().isDeployment();
    }
}
