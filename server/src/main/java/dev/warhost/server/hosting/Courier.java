package dev.warhost.server.hosting;

import dev.warhost.server.replication.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hands a tick's output to the event loops: one task, and so one wake-up, for each loop however many clients it has.
 * One tick thread owns it. The tasks come back when they have run, so a steady tick allocates none.
 */
final class Courier {
    private static final Logger LOG = LoggerFactory.getLogger(Courier.class);
    private static final int SPARE_ROUNDS = 64;

    /** Whether the job in hand may take long, even after it has said all. */
    boolean hurried = true;

    private final List<Round> open = new ArrayList<>();
    private final BlockingQueue<Round> spare = new ArrayBlockingQueue<>(SPARE_ROUNDS);

    void collect(Link link) {
        roundFor(link.executor()).links.add(link);
    }

    /** Says that a battle has no more for now. Unless hurried, the tick loop dispatches it soon, with that of others. */
    void endOfBattle() {
        if (hurried) {
            dispatch();
        }
    }

    void dispatch() {
        while (!open.isEmpty()) {
            Round round = open.remove(open.size() - 1);
            try {
                round.executor().execute(round);
            } catch (RejectedExecutionException e) {
                LOG.debug("An event loop has stopped, and its clients with it", e);
            }
        }
    }

    private Round roundFor(Executor executor) {
        for (int i = 0; i < open.size(); i++) {
            if (open.get(i).executor() == executor) {
                return open.get(i);
            }
        }
        Round round = spare.poll();
        if (round == null) {
            round = new Round();
        }
        open.add(round);
        return round;
    }

    private final class Round implements Runnable {
        final List<Link> links = new ArrayList<>();

        Executor executor() {
            return links.get(0).executor();
        }

        @Override
        public void run() {
            for (int i = 0; i < links.size(); i++) {
                links.get(i).deliver();
            }
            links.clear();
            spare.offer(this);
        }
    }
}
