package dev.warhost.protocol.client;

import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ServerMessage.Result;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The questions of one type, which may be asked on every move of the mouse. One is in flight at a time, and of those
 * asked meanwhile only the last is sent, so a slow link builds no backlog. Their seqs are apart from those of commands.
 *
 * <p>Its owner calls it with the lock held. A future is completed last, since what is chained to it may ask again.
 */
final class Queries {
    /** 50 a second, which is a quarter of the server's limit on messages. */
    static final Duration SEND_INTERVAL = Duration.ofMillis(20);

    private record Question(Query query, CompletableFuture<Result> answer) {}

    private final Network network;
    private final Object lock;

    private @Nullable Consumer<Query> link;
    private @Nullable Question inFlight;
    private @Nullable Question next;
    private boolean pausing;
    private long seq;

    Queries(Network network, Object lock) {
        this.network = network;
        this.lock = lock;
    }

    CompletableFuture<Result> ask(Query query) {
        Question question = new Question(query, new CompletableFuture<>());
        Question superseded = next;
        next = question;
        flush();
        cancel(superseded);
        return question.answer();
    }

    void connected(Consumer<Query> link) {
        this.link = link;
        flush();
    }

    void disconnected() {
        Question unanswered = inFlight;
        link = null;
        inFlight = null;
        if (next == null) {
            next = unanswered;
        } else {
            cancel(unanswered);
        }
    }

    void answer(Result result) {
        Question answered = inFlight;
        if (answered != null && result.seq() == seq) {
            inFlight = null;
            flush();
            answered.answer().complete(result);
        }
    }

    /** Follows {@link #disconnected}, which leaves at most one question. */
    void fail(Throwable cause) {
        Question waiting = next;
        next = null;
        if (waiting != null) {
            waiting.answer().completeExceptionally(cause);
        }
    }

    private void flush() {
        if (link == null || next == null || inFlight != null || pausing) {
            return;
        }
        inFlight = next;
        next = null;
        pausing = true;
        link.accept(inFlight.query().withSeq(++seq));
        network.after(SEND_INTERVAL, () -> {
            synchronized (lock) {
                pausing = false;
                flush();
            }
        });
    }

    private static void cancel(@Nullable Question question) {
        if (question != null) {
            question.answer().cancel(false);
        }
    }
}
