package dev.warhost.server.cluster;

import dev.warhost.server.database.CreationKeys;
import dev.warhost.server.database.Register;
import dev.warhost.server.storage.Chore;
import dev.warhost.server.storage.StoreAwayException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The chores that one node does for all. Each is harmless if two do it, as they may while they differ on who leads. */
final class Steward implements AutoCloseable {
    private static final Duration KEYS_PERIOD = Duration.ofHours(1);
    private static final Logger LOG = LoggerFactory.getLogger(Steward.class);

    private final Membership membership;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("warhost-steward", true));

    Steward(Membership membership) {
        this.membership = membership;
    }

    void start(RollCall rollCall, Locator locator, Register register, CreationKeys keys) {
        // A battle must go on whether or not anybody asks for it.
        every(RollCall.PERIOD, () -> rollCall.orphans().forEach(locator::wake));
        every(RollCall.PERIOD, () -> register.tidy(membership.numbers()));
        every(KEYS_PERIOD, keys::forgetOld);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the close.
    private void every(Duration period, Chore chore) {
        thread.scheduleWithFixedDelay(() -> attempt(chore), 0, period.toMillis(), TimeUnit.MILLISECONDS);
    }

    private void attempt(Chore chore) {
        try {
            if (membership.isSteward()) {
                chore.run();
            }
        } catch (StoreAwayException told) {
            LOG.debug("A chore waits for the database: {}", told.toString());
        } catch (IOException | RuntimeException failure) {
            LOG.error("A chore for the cluster failed", failure); // Left to escape, it would never run again.
        }
    }
}
