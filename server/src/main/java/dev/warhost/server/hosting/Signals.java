package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Recipients;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.sim.rules.Verdict;
import java.util.concurrent.TimeUnit;

/** Passes a seat's signal on to its side or to everybody. The simulation never hears of it. */
final class Signals {
    static final int BURST = 5;
    private static final long INTERVAL_NS = TimeUnit.SECONDS.toNanos(1);

    private final Seating seating;
    private final Audience audience;
    private final Vocabulary vocabulary;
    private final Lodging lodging;

    Signals(Seating seating, Audience audience, Vocabulary vocabulary, Lodging lodging) {
        this.seating = seating;
        this.audience = audience;
        this.vocabulary = vocabulary;
        this.lodging = lodging;
    }

    Result send(Client sender, ClientMessage.Signal signal) {
        if (vocabulary.isOffMap(signal.x(), signal.y())) {
            return vocabulary.result(signal.seq(), Verdict.OFF_MAP);
        }
        if (!charge(seating.state(sender.seat))) {
            return ErrorCode.SIGNAL_LIMITED.refuse(
                    signal.seq(), "a seat may send one signal a second, in bursts of up to " + BURST);
        }
        boolean toAll = signal.to() == Recipients.ALL;
        BattleHandle.SeatName from = seating.name(sender.seat);
        byte[] text = ServerMessages.encode(new ServerMessage.SignalInfo(
                from.seat(),
                from.team(),
                toAll ? "all" : "team",
                signal.name(),
                signal.x(),
                signal.y(),
                signal.text()));
        int side = seating.side(sender.seat);
        for (Client client : audience.clients()) {
            if (toAll || client.isSpectator() || seating.side(client.seat) == side) {
                deliver(text, client);
            }
        }
        return vocabulary.result(signal.seq(), Verdict.ACCEPTED);
    }

    /** The rate is the seat's, so that connecting again gains nothing. */
    private boolean charge(SeatState seat) {
        long nowNs = lodging.clock().getAsLong();
        long paidOffNs = Math.max(nowNs, seat.signalsPaidOffNs) + INTERVAL_NS;
        if (paidOffNs - nowNs > BURST * INTERVAL_NS) {
            return false;
        }
        seat.signalsPaidOffNs = paidOffNs;
        return true;
    }

    /** Without the allowance, others' chatter could get a stalled client thrown out. */
    private void deliver(byte[] text, Client client) {
        boolean delivered = client.signals.take(client.link);
        if (delivered) {
            client.link.send(text);
        }
        lodging.requests().countSignal(delivered);
    }
}
