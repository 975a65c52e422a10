package dev.warhost.server.cluster;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.database.CreationKeys;
import dev.warhost.server.database.Lot;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.hosting.Stamp;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.storage.Download;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import org.jspecify.annotations.Nullable;

/**
 * One node's battles. A new one goes into the next of the lots that this node opened, so that when the node goes, its battles
 * can be shared among the others. Any thread may call it.
 */
final class NodeHost implements Host {
    private final BattleHost host;
    private final Holdings holdings;
    private final CreationKeys keys;
    private final List<Lot> opened;

    /** Counted, so that no id comes twice. From anywhere, so that old tickets fit no battle in a new database. */
    private final AtomicLong serials = new AtomicLong(new SecureRandom().nextLong());

    /** Shared by those who are building, as a battle must not come into a lot that has been handed over. */
    private final ReadWriteLock building = new ReentrantReadWriteLock();

    private volatile boolean leaving;

    NodeHost(BattleHost host, Holdings holdings, CreationKeys keys, int node) {
        this.host = host;
        this.holdings = holdings;
        this.keys = keys;
        opened = Lot.openedBy(node);
    }

    /** @throws KeyTakenException if the stamp's key is tied to a lot elsewhere */
    @Override
    public BattleHandle create(BattlePlan plan, @Nullable Stamp stamp) {
        building.readLock().lock();
        try {
            return stamp == null ? host.create(nextId(), plan, null) : createOnce(plan, stamp);
        } catch (IOException e) {
            throw new UncheckedIOException("the battle cannot be stored: " + e.getMessage(), e);
        } finally {
            building.readLock().unlock();
        }
    }

    @Override
    public Optional<BattleHandle> find(String id) {
        return host.find(id);
    }

    @Override
    public List<BattleHandle> battles() {
        return host.battles();
    }

    @Override
    public Optional<String> trouble() {
        return host.trouble();
    }

    @Override
    public Optional<String> storageTrouble() {
        return host.storageTrouble();
    }

    @Override
    public CompletableFuture<Optional<Download>> recording(String id) {
        return host.recording(id);
    }

    @Override
    public CompletableFuture<Void> suspend() {
        return host.suspend();
    }

    boolean isLeaving() {
        return leaving;
    }

    /** Blocks until the battles that are being built have been, or for that long. */
    void refuseNewBattles(Duration limit) throws InterruptedException {
        leaving = true;
        if (building.writeLock().tryLock(limit.toMillis(), TimeUnit.MILLISECONDS)) {
            building.writeLock().unlock();
        }
    }

    /** The API lets one request with a key through at a time. */
    private BattleHandle createOnce(BattlePlan plan, Stamp stamp) throws IOException {
        // A stranded battle may have any key.
        List<Lot> searched = holdings.served().stream()
                .filter(lot -> holdings.strandedIn(lot).isEmpty())
                .toList();
        for (BattleHandle battle : host.battles()) {
            Stamp its = battle.stamp();
            if (its != null && its.key().equals(stamp.key())) {
                return battle;
            }
        }
        String id = nextId();
        String tied = keys.tie(stamp.key(), id, searched);
        if (!tied.equals(id)) {
            throw new KeyTakenException(tied);
        }
        try {
            return host.create(id, plan, stamp);
        } catch (BattleRefusedException refusal) {
            keys.untie(stamp.key(), id);
            throw refusal;
        }
    }

    private String nextId() throws IOException {
        List<Lot> usable = opened.stream().filter(holdings::serves).toList();
        if (leaving || usable.isEmpty()) {
            throw new IOException("this node is starting or stopping");
        }
        long serial = serials.incrementAndGet();
        return usable.get(Math.floorMod(serial, usable.size())).battle(serial);
    }
}
