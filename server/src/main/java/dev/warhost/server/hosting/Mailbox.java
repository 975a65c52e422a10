package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.server.content.BackendCommand;
import java.util.Iterator;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What other threads have for a battle, in the order it came. {@link Client} and {@link BackendDoor} bound it. */
final class Mailbox {
    sealed interface Letter {}

    record Join(Client client) implements Letter {}

    record Leave(Client client) implements Letter {}

    /** The message is a command or a query. */
    record Request(Client client, ClientMessage message) implements Letter {}

    record Steer(BackendCommand command, @Nullable Stamp stamp, CompletableFuture<Receipt> reply) implements Letter {}

    record End() implements Letter {}

    private final Queue<Letter> letters = new ConcurrentLinkedQueue<>();
    private final AtomicInteger count = new AtomicInteger();
    private final AtomicBoolean knocked = new AtomicBoolean();
    private final Runnable wakeBattle;

    Mailbox(Runnable wakeBattle) {
        this.wakeBattle = wakeBattle;
    }

    void post(Letter letter) {
        letters.add(letter);
        count.incrementAndGet();
        knock();
    }

    /** Wakes a battle that is not ticking. A ticking one never answers, so that later knocks cost one read. */
    void knock() {
        if (!knocked.get() && knocked.compareAndSet(false, true)) {
            wakeBattle.run();
        }
    }

    boolean wasKnocked() {
        return knocked.get();
    }

    void answerKnock() {
        knocked.set(false);
    }

    /** So many can be taken. To stop there keeps a stream of letters from holding up a tick. */
    int count() {
        return count.get();
    }

    Letter take() {
        count.decrementAndGet();
        return letters.remove();
    }

    /** Takes out the requests that the clerk deals with, and leaves the other letters in their order. */
    void takeRequests(Predicate<Request> clerk) {
        int waiting = count();
        Iterator<Letter> each = letters.iterator();
        for (int left = waiting; left > 0; left--) {
            if (each.next() instanceof Request request && clerk.test(request)) {
                each.remove();
                count.decrementAndGet();
            }
        }
    }

    /** Answers the letters with a fault. Returns whether one asked for the end. A client will send its commands again. */
    boolean turnAway(Fault fault) {
        answerKnock();
        boolean endAsked = false;
        for (int left = count(); left > 0; left--) {
            Letter letter = take();
            if (letter instanceof Join join) {
                join.client().link.close(fault);
            } else if (letter instanceof Steer steer) {
                steer.reply().completeExceptionally(new CommandRefusal(CommandRefusal.Reason.BUSY, fault.message()));
            }
            endAsked |= letter instanceof End;
        }
        return endAsked;
    }
}
