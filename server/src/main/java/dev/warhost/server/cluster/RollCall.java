package dev.warhost.server.cluster;

import dev.warhost.server.database.Lot;
import dev.warhost.server.database.Register;
import dev.warhost.server.storage.Archive;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Each second, tells the database that this node is alive, and reads which lots there are. */
final class RollCall implements AutoCloseable {
    static final Duration PERIOD = Duration.ofSeconds(1);

    private static final Logger LOG = LoggerFactory.getLogger(RollCall.class);

    private final Register register;

    private final Membership membership;
    private final Archive archive;
    private final Runnable onStruckOff;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("warhost-roll", true));

    /** Each with whether it is orphaned. */
    private volatile Map<Lot, Boolean> lots = Map.of();

    private Set<Integer> lastMembers = Set.of();
    private volatile long answeredNs = System.nanoTime();

    RollCall(Register register, Membership membership, Archive archive, Runnable onStruckOff) {
        this.register = register;

        this.membership = membership;
        this.archive = archive;
        this.onStruckOff = onStruckOff;
    }

    /** Blocks for the first. */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the close.
    void start() throws IOException {
        call();
        thread.scheduleWithFixedDelay(this::tryToCall, PERIOD.toMillis(), PERIOD.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Whether the database has answered lately. */
    boolean reachesDatabase() {
        return System.nanoTime() - answeredNs < 3 * PERIOD.toNanos();
    }

    /** Those that may have battles, as of the last call. */
    Set<Lot> lots() {
        return lots.keySet();
    }

    List<Lot> orphans() {
        return lots.entrySet().stream()
                .filter(Map.Entry::getValue)
                .map(Map.Entry::getKey)
                .toList();
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void tryToCall() {
        try {
            call();
            archive.report(this, null);
        } catch (IOException e) {
            if (!thread.isShutdown()) {
                archive.report(this, e);
            }
        } catch (RuntimeException bug) {
            LOG.error("A roll call failed", bug); // Left to escape, it would end them all.
        }
    }

    private void call() throws IOException {
        if (!register.answerRollCall()) {
            onStruckOff.run();
            return;
        }
        Set<Integer> members = membership.numbers();
        if (!members.equals(lastMembers)) {
            lastMembers = members;
            LOG.info("The cluster's nodes are {}", membership.names());
        }
        lots = register.lots(members).stream().collect(Collectors.toMap(Register.Entry::lot, Register.Entry::orphaned));
        answeredNs = System.nanoTime();
    }
}
