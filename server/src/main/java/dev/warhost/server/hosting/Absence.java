package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage.Fault;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.content.CommandReader;
import dev.warhost.server.recovery.OpenBattle;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.StoreAwayException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A battle's time out of memory, which ends when it gets a letter or its deadline comes. It belongs to the tick thread. */
final class Absence {
    /** After a failure to load. */
    static final Duration RETRY = Duration.ofSeconds(10);

    static final Duration RETRY_WHILE_AWAY = Duration.ofSeconds(1);

    static final Fault UNREADABLE = ErrorCode.STORAGE_FAILED.closing("the battle cannot be loaded just now");

    private static final Logger LOG = LoggerFactory.getLogger(Absence.class);

    private final String id;
    private final Vault vault;
    private final Mailbox mailbox;
    private final Function<OpenBattle, Match> host;
    private final long deadlineNs;
    private @Nullable CompletableFuture<Match> loading;
    private long retryNs = Long.MIN_VALUE;
    private volatile boolean wanted;

    Absence(String id, Vault vault, Mailbox mailbox, long deadlineNs, Function<OpenBattle, Match> host) {
        this.id = id;
        this.vault = vault;
        this.mailbox = mailbox;
        this.deadlineNs = deadlineNs;
        this.host = host;
    }

    long deadlineNs() {
        return loading == null ? Math.max(deadlineNs, retryNs) : TickLoop.NEVER;
    }

    /** Whether it could not be loaded a moment ago. */
    boolean isFailing(long nowNs) {
        return nowNs < retryNs;
    }

    /**
     * Returns the match once it is back. The mailbox is knocked on then.
     *
     * @throws DamageException if it never will be
     */
    @Nullable
    Match attend(long nowNs) throws DamageException {
        mailbox.answerKnock();
        if (loading == null && !isFailing(nowNs) && (wanted || mailbox.count() > 0 || nowNs >= deadlineNs)) {
            wanted = false;
            loading = CompletableFuture.supplyAsync(this::load, vault.archive().loading()::run);
            var unused = loading.whenComplete((match, failure) -> mailbox.knock());
        }
        if (loading == null || !loading.isDone()) {
            return null;
        }
        try {
            return loading.join();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof DamageException damage) {
                throw damage;
            }
            boolean away = failure.getCause() instanceof StoreAwayException; // That is logged once for all battles.
            if (!away) {
                LOG.error("Battle {} cannot be loaded: {}", id, String.valueOf(failure.getCause()));
            }
            loading = null;
            retryNs = nowNs + (away ? RETRY_WHILE_AWAY : RETRY).toNanos();
            return null;
        }
    }

    /** The match, or null if it is not being loaded. */
    CompletableFuture<? extends @Nullable Match> arrival() {
        return loading == null ? CompletableFuture.completedFuture(null) : loading;
    }

    /** Blocks, so it is for a backend's thread. */
    CommandReader readCommandReader() {
        try {
            return new CommandReader(vault.plan(id).scenario());
        } catch (IOException e) {
            wanted = true; // Loading it finds the cause, and deals with it.
            mailbox.knock();
            throw new CommandRefusal(CommandRefusal.Reason.BUSY, UNREADABLE.message());
        }
    }

    private Match load() {
        try {
            return host.apply(vault.revive(id, PooledCrew.ALL_CORES));
        } catch (IOException e) {
            throw new CompletionException(e);
        }
    }
}
