package dev.warhost.server.hosting;

import dev.warhost.server.content.BackendCommand;
import dev.warhost.server.content.CommandReader;
import dev.warhost.sim.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A backend's way into one battle. It sees to it that every command gets a reply. Any thread may call it. */
final class BackendDoor {
    static final int MAX_WAITING = 256;

    private final Mailbox mailbox;
    private final RequestMetrics metrics;
    private final List<CompletableFuture<Receipt>> unanswered = new ArrayList<>();
    private @Nullable Supplier<CommandReader> reader;
    private CommandRefusal whileShut = CommandRefusal.over();

    /** It is shut at first. */
    BackendDoor(Mailbox mailbox, RequestMetrics metrics) {
        this.mailbox = mailbox;
        this.metrics = metrics;
    }

    /** The reader is asked for on the backend's thread. */
    synchronized void open(Supplier<CommandReader> ofScenario) {
        reader = ofScenario;
    }

    CompletableFuture<Receipt> steer(byte[] json, List<Seat> seats, @Nullable Stamp stamp) {
        Supplier<CommandReader> open = reader();
        BackendCommand command = open == null ? null : open.get().read(json, seats);
        CompletableFuture<Receipt> reply = new CompletableFuture<>();
        post(command, stamp, reply);
        return reply.whenComplete((receipt, failure) -> metrics.countBackendCommand(failure));
    }

    /** Lets go of the scenario, and refuses what has not been answered. */
    synchronized void close(CommandRefusal refusal) {
        reader = null;
        whileShut = refusal.reason() == CommandRefusal.Reason.BUSY ? refusal : CommandRefusal.over();
        List.copyOf(unanswered).forEach(reply -> reply.completeExceptionally(refusal));
    }

    private synchronized @Nullable Supplier<CommandReader> reader() {
        return reader;
    }

    private synchronized void post(
            @Nullable BackendCommand command, @Nullable Stamp stamp, CompletableFuture<Receipt> reply) {
        unanswered.removeIf(CompletableFuture::isDone);
        if (command == null || reader == null) {
            reply.completeExceptionally(whileShut);
        } else if (unanswered.size() == MAX_WAITING) {
            reply.completeExceptionally(new CommandRefusal(
                    CommandRefusal.Reason.BUSY,
                    MAX_WAITING + " commands are waiting for this battle; try again shortly"));
        } else {
            unanswered.add(reply);
            mailbox.post(new Mailbox.Steer(command, stamp, reply));
        }
    }
}
