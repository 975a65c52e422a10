package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.content.Library;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Recording;
import dev.warhost.server.recording.Verification;
import dev.warhost.server.recording.Verifier;
import dev.warhost.server.recovery.RecoverySettings;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.storage.Archive;
import dev.warhost.server.storage.FakeLane;
import dev.warhost.server.storage.Lanes;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.StoreAwayException;
import dev.warhost.sim.Rules;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** A place whose storage outlives its servers. Clocks are fake, and a server has no thread or port. */
final class Site {
    static final Duration TICK = Table.TICK;

    final InstantSource wall = () -> this.epoch.plusNanos(this.nowNs);
    final Storage storage;
    final List<Bot> bots = new ArrayList<>();
    Instant epoch = Instant.parse("2027-01-01T00:00:00Z");
    RecoverySettings settings = RecoverySettings.DEFAULT;
    BattleListener listener = BattleListener.NOBODY;
    int rules = Rules.VERSION;

    // Of the present process.
    SimpleMeterRegistry registry;
    Store store;
    BattleHost host;
    FakeLane log;
    FakeLane files;
    FakeLane loading;
    long nowNs;
    private TickLoop loop;

    /** With a data folder. */
    Site(long seed) {
        this(clock -> new FolderStorage(clock, seed));
    }

    Site(Function<InstantSource, Storage> onClock) {
        storage = onClock.apply(wall);
    }

    /** The former process, if there is one, does nothing more: as after {@code kill -9}. */
    Site boot() throws IOException {
        return bootEmpty().resume();
    }

    Site resume() throws IOException {
        for (Throwable failure :
                host.resumeStored(storage.prefix(), Runnable::run).values()) {
            if (failure instanceof StoreAwayException away) {
                throw away;
            }
        }
        return this;
    }

    /** The first half of {@link #boot}. */
    Site bootEmpty() throws IOException {
        bots.forEach(bot -> bot.link.outbox.close());
        bots.clear();
        epoch = wall.instant();
        nowNs = 0;
        registry = new SimpleMeterRegistry();
        loop = new TickLoop(() -> nowNs, () -> {});
        log = new FakeLane(() -> nowNs);
        files = new FakeLane(() -> nowNs);
        loading = new FakeLane(() -> nowNs);
        store = storage.open(files);
        Archive archive = new Archive(
                store, new Lanes(log, files, loading), settings.retention(), wall, registry, storage::sweeps);
        host = new BattleHost(
                List.of(loop),
                () -> nowNs,
                new Limiter(LimitSettings.DEFAULTS, registry),
                registry,
                (id, played, input) -> {},
                new Vault(archive, settings, Plugins.of(), wall, rules),
                listener,
                () -> {});
        return this;
    }

    Site bootAfter(Duration outage) throws IOException {
        epoch = epoch.plus(outage);
        return boot();
    }

    /** As on SIGTERM. */
    Site shutDown() {
        CompletableFuture<Void> stored = host.suspend();
        pass(Duration.ofSeconds(1));
        assertThat(stored).isCompleted();
        return this;
    }

    /** Returns its id. */
    String create(String yaml) {
        return host.create(
                        storage.newId(),
                        new Library(null).fromRequest(yaml.getBytes(StandardCharsets.UTF_8), true),
                        null)
                .id();
    }

    HostedBattle battle(String id) {
        return (HostedBattle) host.find(id).orElseThrow();
    }

    Bot join(String id, String seat) {
        Bot bot = new Bot(
                battle(id), seat, new ClientMessage.Hello("ticket", Encoding.JSON, null, false, 0, null, false));
        bots.add(bot);
        return bot;
    }

    /** Lets that many periods pass. Every bot reads after each. */
    Site ticks(int count) {
        for (int i = 0; i < count; i++) {
            pass(TICK);
            bots.forEach(bot -> bot.read(TICK));
        }
        return this;
    }

    /** Runs what is due before the end of that time. */
    Site pass(Duration time) {
        long endNs = nowNs + time.toNanos();
        while (nowNs < endNs) {
            long dueNs = loop.runNext();
            if (!(log.runNext() || files.runNext() || loading.runNext())) {
                long lanesDueNs = Math.min(log.dueNs(), Math.min(files.dueNs(), loading.dueNs()));
                nowNs = Math.max(nowNs, Math.min(endNs, Math.min(dueNs, lanesDueNs)));
            }
        }
        return this;
    }

    /** As the present process would hand it out. */
    Recording recording(String id) throws IOException {
        return Recording.scan(() -> store.read(id, Store.Part.RECORDING, 0));
    }

    Verification verify(String id) throws IOException {
        return Verifier.verify(recording(id), Plugins.of(), tick -> {});
    }

    <T> List<T> recordedInputs(String id, Class<T> type) {
        List<T> inputs = new ArrayList<>();
        try {
            recording(id).forEach(entry -> {
                if (entry instanceof Entry.Command command && type.isInstance(command.input())) {
                    inputs.add(type.cast(command.input()));
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return inputs;
    }

    double count(String meter) {
        return registry.get(meter).counter().count();
    }
}
