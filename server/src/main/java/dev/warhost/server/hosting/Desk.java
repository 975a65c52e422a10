package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage.Command;
import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.protocol.wire.ServerMessages;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.hosting.Mailbox.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * Serves clients' commands and queries in the order they came. A command that finds the {@link Gate} shut waits for a
 * later tick, and holds up whatever its own client sent after it, but nothing of another's.
 */
final class Desk {
    private final Seating seating;
    private final Gate gate;
    private final CommandClerk commandClerk;
    private final QueryClerk queryClerk;
    private final Bookkeeper bookkeeper;
    private final RequestMetrics metrics;
    private final Deque<Request> waiting = new ArrayDeque<>();
    private final Set<Client> heldUp = new HashSet<>();
    private final Deque<Request> askedInTick = new ArrayDeque<>();

    Desk(
            Seating seating,
            Gate gate,
            CommandClerk commandClerk,
            QueryClerk queryClerk,
            Bookkeeper bookkeeper,
            RequestMetrics metrics) {
        this.seating = seating;
        this.gate = gate;
        this.commandClerk = commandClerk;
        this.queryClerk = queryClerk;
        this.bookkeeper = bookkeeper;
        this.metrics = metrics;
    }

    void receive(Request request, State state) {
        Client client = request.client();
        if (!client.isSpectator() && !seating.wasLastTakenBy(client)) {
            return; // Its successor has been told which commands were applied.
        }
        if (!heldUp.contains(client) && bookkeeper.isFailing() && refuseIfNew(request)) {
            return;
        }
        if (heldUp.contains(client) || mustWait(request, state)) {
            heldUp.add(client);
            waiting.add(request);
        } else if (request.message() instanceof Query && gate.isInTick()) {
            askedInTick.add(request);
        } else {
            serve(request, state);
        }
    }

    /** While the battle is halted. Queries and repeated commands stay where they are. */
    void refuseNewCommands(Mailbox mailbox) {
        waiting.removeIf(this::refuseIfNew);
        mailbox.takeRequests(this::refuseIfNew);
    }

    boolean hasWaitingFrom(int seat) {
        return waiting.stream().anyMatch(request -> request.client().seat == seat);
    }

    boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    void serveWaiting(State state) {
        heldUp.clear();
        for (int left = waiting.size(); left > 0; left--) {
            receive(waiting.remove(), state);
        }
    }

    /** Called after a tick's frames, so that an answer is of the picture that the client then has. */
    void answerQueries(State state) {
        while (!askedInTick.isEmpty()) {
            serve(askedInTick.remove(), state);
        }
    }

    /**
     * Refuses a command that storage could not keep, unless it is a repeat, which must get its first answer. The refusal
     * cannot wait for the log; if a crash loses it, the command has still never been applied.
     */
    private boolean refuseIfNew(Request request) {
        Client client = request.client();
        if (client.isSpectator()
                || !seating.wasLastTakenBy(client)
                || !(request.message() instanceof Command command)
                || command.seq() <= seating.state(client.seat).lastSeq()) {
            return false;
        }
        Result refusal =
                ErrorCode.STORAGE_FAILED.refuse(command.seq(), "the server cannot write to its storage just now");
        client.requestServed();
        seating.state(client.seat).remember(refusal);
        metrics.countResult(refusal);
        client.link.sendAhead(ServerMessages.encode(refusal));
        return true;
    }

    private boolean mustWait(Request request, State state) {
        return state == State.RUNNING
                && !gate.isOpen()
                && request.message() instanceof Command command
                && commandClerk.needsGate(request.client(), command);
    }

    private void serve(Request request, State state) {
        Client client = request.client();
        client.requestServed();
        Result result = request.message() instanceof Command command
                ? commandClerk.take(client, command, state)
                : queryClerk.answer(client, (Query) request.message(), state);
        metrics.countResult(result);
        if (request.message() instanceof Command && !client.isSpectator()) {
            // A refusal too, since a command that is sent again must get the same answer.
            client.link.holdUntil(bookkeeper.promise());
        }
        client.link.send(ServerMessages.encode(result));
    }
}
