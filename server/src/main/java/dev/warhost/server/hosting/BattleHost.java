package dev.warhost.server.hosting;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.recovery.OpenBattle;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.storage.Download;
import dev.warhost.sim.Battle;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.time.InstantSource;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps a server's battles, and gives each new one to the tick thread that has the least to do. */
public final class BattleHost implements Host, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(BattleHost.class);
    private static final Pattern ID = Pattern.compile("[0-9a-f]{16}");

    private final LongSupplier clock;
    private final int maxCameraCells;
    private final Foreman foreman;
    private final Capacity capacity;
    private final Runnable stopThreads;
    private final TickMetrics metrics;
    private final RequestMetrics requests;
    private final Journal journal;
    private final @Nullable Vault vault;
    private final BattleListener listener;
    private final WallClock wall;
    private final List<TickLoop> loops;
    private final SecureRandom random = new SecureRandom();
    private final AtomicLong serials = new AtomicLong();
    private final Map<String, Lodger> lodgers = new ConcurrentHashMap<>();

    private record Lodger(HostedBattle battle, TickLoop loop) {}

    BattleHost(
            List<TickLoop> loops,
            LongSupplier clock,
            Limiter limiter,
            MeterRegistry registry,
            Journal journal,
            @Nullable Vault vault,
            BattleListener listener,
            Runnable stopThreads) {
        this.loops = loops;
        this.vault = vault;
        this.listener = listener;
        wall = new WallClock(clock, vault == null ? InstantSource.system() : vault.clock());
        this.journal = journal;
        this.clock = clock;
        maxCameraCells = limiter.get(Limit.CAMERA);
        this.stopThreads = stopThreads;
        metrics = new TickMetrics(registry);
        requests = new RequestMetrics(registry);
        BattleGauges.register(this::all, registry);
        foreman = new Foreman(loops, clock, limiter, registry);
        capacity = new Capacity(limiter, Runtime.getRuntime().maxMemory(), this::all, registry);
    }

    /** Returns once the vault's battles have been resumed. With no vault, nothing is stored. */
    public static BattleHost start(
            int tickThreads, Limiter limiter, @Nullable Vault vault, BattleListener listener, MeterRegistry registry)
            throws IOException {
        BattleHost host = startEmpty(tickThreads, limiter, vault, listener, registry);
        ExecutorService readers = Executors.newFixedThreadPool(tickThreads);
        try {
            host.resumeStored("", readers)
                    .forEach((id, failure) -> LOG.error(
                            "Battle {} is not resumed, and its files are left for the next start: {}",
                            id,
                            failure.toString()));
            return host;
        } catch (IOException | RuntimeException failure) {
            host.close();
            throw failure;
        } finally {
            readers.shutdown();
        }
    }

    /** For a vault that other servers share. */
    public static BattleHost startEmpty(
            int tickThreads, Limiter limiter, @Nullable Vault vault, BattleListener listener, MeterRegistry registry) {
        // Counted from now, so that deadlines can be compared as plain numbers.
        long originNs = System.nanoTime();
        LongSupplier clock = () -> System.nanoTime() - originNs;
        List<TickThread> threads = IntStream.range(0, tickThreads)
                .mapToObj(index -> new TickThread(index, clock))
                .toList();
        List<TickLoop> loops = threads.stream().map(thread -> thread.loop).toList();
        return new BattleHost(
                loops,
                clock,
                limiter,
                registry,
                Journal.toLog(),
                vault,
                listener,
                () -> threads.forEach(TickThread::close));
    }

    /**
     * Resumes the stored battles whose ids begin so, before any such is created. No limit refuses a battle that has begun.
     *
     * @return those that could not be loaded, with the causes; another call tries them again
     */
    public Map<String, Throwable> resumeStored(String prefix, Executor readers) throws IOException {
        if (vault == null) {
            return Map.of();
        }
        Set<String> ids = vault.survey(prefix);
        ids.removeIf(lodgers::containsKey);
        Map<String, Throwable> failures = new ConcurrentHashMap<>();
        List<Resumption> stored = Resumption.readAll(vault, ids, readers, failures::put);
        WallClock fromNow = wall.openedNow();
        for (Resumption each : stored) {
            lodge(each.summary(), loops, fromNow, each::applyTo);
        }
        return failures;
    }

    @Override
    public BattleHandle create(BattlePlan plan, @Nullable Stamp stamp) {
        return create(HexFormat.of().toHexDigits(random.nextLong()), plan, stamp);
    }

    /** Under an id of 16 hex digits that no battle has had. */
    public BattleHandle create(String id, BattlePlan plan, @Nullable Stamp stamp) {
        return capacity.admit(plan, () -> build(id, plan, stamp));
    }

    public Headroom headroom() {
        Headroom room = capacity.headroom();
        int percent = storageTrouble().isPresent() ? 0 : Math.min(room.percent(), foreman.freePercent());
        return new Headroom(percent, room.battles());
    }

    @Override
    public Optional<BattleHandle> find(String id) {
        return Optional.ofNullable(lodgers.get(id)).map(Lodger::battle);
    }

    @Override
    public List<BattleHandle> battles() {
        return all().sorted(Comparator.comparingLong(HostedBattle::serial))
                .map(BattleHandle.class::cast)
                .toList();
    }

    @Override
    public Optional<String> trouble() {
        return foreman.trouble();
    }

    @Override
    public Optional<String> storageTrouble() {
        return vault == null ? Optional.empty() : vault.archive().trouble();
    }

    @Override
    public CompletableFuture<Optional<Download>> recording(String id) {
        return vault != null && ID.matcher(id).matches()
                ? vault.archive().download(id)
                : CompletableFuture.completedFuture(Optional.empty());
    }

    @Override
    public CompletableFuture<Void> suspend() {
        return suspend("");
    }

    /** Only the battles whose ids begin so. */
    public CompletableFuture<Void> suspend(String prefix) {
        return CompletableFuture.allOf(all().filter(battle -> battle.id().startsWith(prefix))
                .map(HostedBattle::suspend)
                .toArray(CompletableFuture<?>[]::new));
    }

    @Override
    public void close() {
        stopThreads.run();
    }

    private HostedBattle build(String id, BattlePlan plan, @Nullable Stamp stamp) {
        Summary.Label label = new Summary.Label(wall.nowMs(), stamp);
        return lodge(Summary.ofNew(id, label, plan.scenario()), foreman.withHeadroom(), wall, hosted -> {
            Battle battle;
            try {
                battle = new Battle(plan.scenario(), PooledCrew.ALL_CORES);
            } catch (Exception | Error failure) {
                hosted.fail(failure, null);
                return;
            }
            hosted.begin(enrol(id, plan, battle, label));
        });
    }

    private OpenBattle enrol(String id, BattlePlan plan, Battle battle, Summary.Label label) {
        try {
            return vault == null ? new OpenBattle(plan, battle, null, List.of()) : vault.enrol(id, plan, battle, label);
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    private HostedBattle lodge(
            Summary summary, List<TickLoop> candidates, WallClock itsWall, Consumer<HostedBattle> prepare) {
        TickLoop loop = Collections.min(candidates, Comparator.comparingDouble(this::load));
        Lodging lodging = new Lodging(
                loop, clock, itsWall, metrics, requests, journal, vault, listener, maxCameraCells, this::forget);
        HostedBattle battle = new HostedBattle(summary, serials.getAndIncrement(), lodging);
        prepare.accept(battle);
        lodgers.put(battle.id(), new Lodger(battle, loop));
        // Also for one that was over before this start: the crash may have come before its notice was stored.
        var unused = battle.over().thenAccept(listener::ended);
        loop.wake(battle);
        return battle;
    }

    private void forget(String id) {
        lodgers.remove(id);
        if (vault != null) {
            vault.forget(id);
        }
    }

    /** An estimate, in unit ticks. Measured time would miss the battles that are waiting or have only just begun. */
    private double load(TickLoop loop) {
        return lodgers.values().stream()
                .filter(lodger -> lodger.loop() == loop && lodger.battle().isLive())
                .mapToDouble(lodger -> (1.0 + lodger.battle().status().units())
                        / lodger.battle().budgetNs())
                .sum();
    }

    private Stream<HostedBattle> all() {
        return lodgers.values().stream().map(Lodger::battle);
    }
}
