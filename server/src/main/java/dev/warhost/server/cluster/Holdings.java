package dev.warhost.server.cluster;

import dev.warhost.server.access.Papers;
import dev.warhost.server.database.Claims;
import dev.warhost.server.database.Database;
import dev.warhost.server.database.Lot;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.storage.Archive;
import dev.warhost.server.storage.StoreAwayException;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The lots that Pekko has given this node. They are taken over and handed over one at a time, so that a battle stands still for
 * its own lot's turn and not for all. Any thread may call it.
 */
final class Holdings implements AutoCloseable {
    /** For a lot's last checkpoints. A battle without one resumes from its log. */
    private static final Duration SUSPENSION_LIMIT = Duration.ofSeconds(5);

    private static final Duration RETRY = Duration.ofSeconds(1);
    private static final Duration STRANDED_RETRY = Duration.ofMinutes(1);
    private static final Logger LOG = LoggerFactory.getLogger(Holdings.class);

    interface Claimer {
        /** Returns whether the lot was taken from a node that had not handed it over. */
        boolean claim(Lot lot) throws IOException;
    }

    interface Escort {
        /** Starts a lot on another node. The next lot's battles go on running for as long as this blocks. */
        void seeOff(Lot lot) throws InterruptedException;
    }

    private final BattleHost host;
    private final Archive archive;
    private final Claims claims;
    private final Claimer claimer;
    private final Papers papers;
    private final ClusterMetrics metrics;
    private final ScheduledExecutorService thread = new ScheduledThreadPoolExecutor(
            1, new DefaultThreadFactory("warhost-lots", true), new ThreadPoolExecutor.DiscardPolicy());
    private final ExecutorService readers =
            Executors.newFixedThreadPool(Database.CONNECTIONS / 2, new DefaultThreadFactory("warhost-adopt", true));

    /** Each with what completes once it has been handed over. */
    private final Map<Lot, CompletableFuture<Void>> given = new ConcurrentHashMap<>();

    private final Set<Lot> served = ConcurrentHashMap.newKeySet();

    /** Battles that are stored and cannot be loaded here, as for a missing plugin or for lack of memory. */
    private final Map<Lot, Set<String>> stranded = new ConcurrentHashMap<>();

    private volatile Escort escort = lot -> {};

    Holdings(BattleHost host, Archive archive, Claims claims, Claimer claimer, Papers papers, ClusterMetrics metrics) {
        this.host = host;
        this.archive = archive;
        this.claims = claims;
        this.claimer = claimer;
        this.papers = papers;
        this.metrics = metrics;
    }

    /** Tries until it succeeds. */
    void take(Lot lot) {
        if (given.putIfAbsent(lot, new CompletableFuture<>()) == null) {
            thread.execute(new Adoption(lot));
        }
    }

    /** Whether its battles are running here, but for any that are stranded. */
    boolean serves(Lot lot) {
        return served.contains(lot);
    }

    boolean isStranded(String battle) {
        return Lot.find(battle).filter(lot -> strandedIn(lot).contains(battle)).isPresent();
    }

    Set<String> strandedIn(Lot lot) {
        return stranded.getOrDefault(lot, Set.of());
    }

    int countStranded() {
        return stranded.values().stream().mapToInt(Set::size).sum();
    }

    Set<Lot> served() {
        return Set.copyOf(served);
    }

    private boolean hasBattles(Lot lot) {
        return countBattles(lot, battle -> true) > 0 || stranded.containsKey(lot);
    }

    /** Completes once another node may claim it. */
    CompletableFuture<Void> handOver(Lot lot) {
        CompletableFuture<Void> free = new CompletableFuture<>();
        thread.execute(() -> {
            try {
                giveUp(lot);
                free.complete(null);
                if (hasBattles(lot)) {
                    escort.seeOff(lot);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            } finally {
                free.complete(null);
                Optional.ofNullable(given.remove(lot)).ifPresent(gone -> gone.complete(null));
            }
        });
        return free;
    }

    /** Before Pekko asks for them. Completes once the lots that it has now have all been handed over. */
    CompletableFuture<Void> emptyWith(Escort onward) {
        escort = onward;
        return CompletableFuture.allOf(given.values().toArray(CompletableFuture<?>[]::new));
    }

    /** For a node that has been replaced. */
    void forfeitAll() {
        served.clear();
        given.clear();
        claims.forfeitAll();
    }

    @Override
    public void close() {
        thread.shutdownNow();
        readers.shutdownNow();
    }

    private void giveUp(Lot lot) throws InterruptedException {
        served.remove(lot);
        CompletableFuture<Void> released = host.suspend(lot.id())
                .thenCompose(done -> archive.filesTried())
                .thenRunAsync(() -> release(lot), readers);
        if ((archive.trouble().isPresent() || !Waits.upTo(SUSPENSION_LIMIT, released)) && hasBattles(lot)) {
            LOG.warn(
                    "The battles of lot {} will resume from their logs, as their checkpoints were not written in time",
                    lot);
        }
    }

    private void release(Lot lot) {
        try {
            claims.release(lot);
        } catch (IOException e) {
            LOG.debug("Lot {} will count as a failover: {}", lot, e.toString());
        }
    }

    private long countBattles(Lot lot, Predicate<BattleHandle> counts) {
        return host.battles().stream()
                .filter(battle -> battle.id().startsWith(lot.id()))
                .filter(counts)
                .count();
    }

    /** A further attempt goes on from the step that failed. */
    private final class Adoption implements Runnable {
        private final Lot lot;
        private boolean seized;
        private boolean hasPapers;
        private boolean warned;

        Adoption(Lot lot) {
            this.lot = lot;
        }

        @Override
        public void run() {
            try {
                if (given.containsKey(lot)) {
                    adopt();
                }
            } catch (IOException | RuntimeException failure) {
                if (!warned) {
                    warned = true;
                    LOG.error("Lot {} cannot be taken over yet: {}", lot, failure.toString());
                }
                retryAfter(RETRY);
            }
        }

        private void adopt() throws IOException {
            long startNs = System.nanoTime();
            if (!claims.holds(lot)) {
                seized = claimer.claim(lot);
            }
            if (!hasPapers) {
                papers.takeUp(lot.id());
                hasPapers = true;
            }
            resume();
            long battles = countBattles(lot, battle -> battle.status().outcome() == null);
            if (served.add(lot) && battles > 0) {
                Duration took = Duration.ofNanos(System.nanoTime() - startNs);
                metrics.countAdoption(seized, battles, took);
                LOG.info(
                        "Took over lot {} after a {}, in {} ms. Unfinished battles: {}",
                        lot,
                        seized ? "failure" : "hand-over",
                        took.toMillis(),
                        battles);
            }
        }

        /** Once the lot is served, new battles may be in the making there, and only the stranded ones are looked at. */
        private void resume() throws IOException {
            Map<String, Throwable> failures = new HashMap<>();
            for (String prefix : serves(lot) ? strandedIn(lot) : Set.of(lot.id())) {
                failures.putAll(host.resumeStored(prefix, readers));
            }
            for (Throwable failure : failures.values()) {
                if (failure instanceof StoreAwayException away) {
                    throw away;
                }
            }
            failures.forEach((id, failure) -> LOG.error(
                    "Battle {} cannot be loaded, and is tried again each minute: {}", id, failure.toString()));
            if (failures.isEmpty()) {
                stranded.remove(lot);
            } else {
                stranded.put(lot, Set.copyOf(failures.keySet()));
                retryAfter(STRANDED_RETRY);
            }
        }

        private void retryAfter(Duration delay) {
            var unused = thread.schedule(this, delay.toMillis(), TimeUnit.MILLISECONDS);
        }
    }
}
