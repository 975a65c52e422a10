package dev.warhost.server.hosting;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import io.micrometer.core.instrument.MeterRegistry;
import java.security.SecureRandom;
import java.util.Collections;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Keeps a server's battles, and gives each new one to the tick thread that has the least to do. */
public final class BattleHost implements Host, AutoCloseable {
    private final LongSupplier clock;
    private final int maxCameraCells;
    private final Foreman foreman;
    private final Capacity capacity;
    private final Runnable stopThreads;
    private final TickMetrics metrics;
    private final RequestMetrics requests;
    private final Journal journal;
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
            Runnable stopThreads) {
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

    public static BattleHost start(int tickThreads, Limiter limiter, MeterRegistry registry) {
        // Counted from now, so that deadlines can be compared as plain numbers.
        long originNs = System.nanoTime();
        LongSupplier clock = () -> System.nanoTime() - originNs;
        List<TickThread> threads = IntStream.range(0, tickThreads)
                .mapToObj(index -> new TickThread(index, clock))
                .toList();
        List<TickLoop> loops = threads.stream().map(thread -> thread.loop).toList();
        return new BattleHost(
                loops, clock, limiter, registry, Journal.toLog(), () -> threads.forEach(TickThread::close));
    }

    @Override
    public BattleHandle create(BattlePlan plan) {
        return capacity.admit(plan, () -> build(plan));
    }

    private HostedBattle build(BattlePlan plan) {
        String id = HexFormat.of().toHexDigits(random.nextLong());
        TickLoop loop = Collections.min(foreman.withHeadroom(), Comparator.comparingDouble(this::load));
        Lodging lodging = new Lodging(loop, clock, metrics, requests, journal, maxCameraCells, lodgers::remove);
        HostedBattle battle = new HostedBattle(id, serials.getAndIncrement(), plan, lodging);
        lodgers.put(id, new Lodger(battle, loop));
        loop.wake(battle);
        return battle;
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
    public void close() {
        stopThreads.run();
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
