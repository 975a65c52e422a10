package dev.warhost.server.storage;

import dev.warhost.server.storage.Store.Part;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes one battle's files, in the order asked. One thread at a time may call it, and no method blocks. What fails is
 * tried again until it succeeds, except for a checkpoint, which the next one replaces.
 */
public final class Dossier {
    private static final Logger LOG = LoggerFactory.getLogger(Dossier.class);
    private static final CompletableFuture<Void> NOW = CompletableFuture.completedFuture(null);

    /** Makes a checkpoint's bytes, given how much of the log and of the recording it stands for. */
    public interface Draft {
        byte[] bytes(long logBytes, long recordingBytes);
    }

    private record Job(CompletableFuture<?> after, Chore chore, CompletableFuture<Void> done) {}

    private final Archive archive;
    private final Store store;
    private final String battle;

    /** Of the latest page. */
    private CompletableFuture<Long> logSafe;

    // These two belong to the log lane.
    private long logBytes;
    private boolean broken;

    // These two belong to the files lane.
    private final Deque<Job> jobs = new ArrayDeque<>();
    private long recordingBytes;

    Dossier(Archive archive, String battle, long logBytes) {
        this.archive = archive;
        this.battle = battle;
        this.logBytes = logBytes;
        store = archive.store;
        logSafe = CompletableFuture.completedFuture(logBytes);
    }

    /**
     * The page is made on the lane. Once it is safe, the future gets the log's length. It is urgent if somebody is waiting
     * for that.
     */
    public void log(Supplier<byte[]> page, boolean urgent, CompletableFuture<Long> safe) {
        archive.committer.add(() -> seal(page), urgent, safe);
        logSafe = safe;
    }

    /** Drops what the recording holds beyond that length, and goes on from there. */
    public void recordFrom(long bytes) {
        var unused = queue(NOW, () -> {
            store.truncate(battle, Part.RECORDING, bytes);
            recordingBytes = bytes;
        });
    }

    /** The bytes are made on the lane. */
    public CompletableFuture<Void> record(Supplier<byte[]> more) {
        return queue(NOW, () -> {
            byte[] bytes = more.get();
            store.write(battle, Part.RECORDING, recordingBytes, bytes);
            recordingBytes += bytes.length;
            archive.metrics.wrote(Part.RECORDING, bytes);
        });
    }

    /** It is written once the log and the recording are safe up to here. The result says whether it was. */
    public CompletableFuture<Boolean> checkpoint(Draft draft) {
        CompletableFuture<Long> covered = logSafe;
        CompletableFuture<Boolean> written = new CompletableFuture<>();
        archive.committer.hurry();
        var unused = queue(logSafe, () -> written.complete(tryCheckpoint(draft, covered.join())));
        return written;
    }

    /** Leaves only the recording and the outcome. */
    public CompletableFuture<Void> retire(byte[] outcome) {
        return queue(logSafe, () -> {
            store.sync(battle, Part.RECORDING);
            replace(Part.OUTCOME, outcome);
            store.delete(battle, Part.CHECKPOINT, Part.PLAN, Part.LOG);
        });
    }

    public void discard(Part... parts) {
        var unused = queue(NOW, () -> store.delete(battle, parts));
    }

    /** Completes when all that was asked so far is done. */
    public CompletableFuture<Void> drain() {
        archive.committer.hurry();
        return queue(logSafe, () -> {});
    }

    /** A log must have no gap, so after a page that cannot be made it takes no more. Other battles' logs go on. */
    private Store.@Nullable Append seal(Supplier<byte[]> page) {
        if (broken) {
            return null;
        }
        try {
            Store.Append append = new Store.Append(battle, logBytes, Blocks.seal(page.get()));
            logBytes = append.end();
            return append;
        } catch (RuntimeException | OutOfMemoryError failure) {
            broken = true;
            archive.metrics.failures.increment();
            LOG.error("Battle {} halts until the next start, as a page of its log could not be made", battle, failure);
            return null;
        }
    }

    private boolean tryCheckpoint(Draft draft, long covered) {
        try {
            archive.metrics.timeCheckpoint(() -> {
                store.sync(battle, Part.RECORDING);
                replace(Part.CHECKPOINT, draft.bytes(covered, recordingBytes));
            });
            return true;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            archive.metrics.failures.increment();
            LOG.warn("Battle {} keeps its last checkpoint, as a new one failed: {}", battle, failure.toString());
            return false;
        }
    }

    private void replace(Part part, byte[] bytes) throws IOException {
        store.replace(battle, part, bytes);
        archive.metrics.wrote(part, bytes);
    }

    private CompletableFuture<Void> queue(CompletableFuture<?> after, Chore chore) {
        Job job = new Job(after, chore, new CompletableFuture<>());
        archive.metrics.queuedChores.incrementAndGet();
        archive.lanes.files().run(() -> {
            jobs.add(job);
            if (jobs.size() == 1) {
                work();
            }
        });
        return job.done();
    }

    private void work() {
        for (Job job = jobs.peek(); job != null; job = jobs.peek()) {
            if (!job.after().isDone()) {
                var unused = job.after().thenRun(() -> archive.lanes.files().run(this::work));
                return;
            }
            try {
                job.chore().run();
            } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                archive.health.failed(this, failure);
                archive.lanes.files().runAfter(Health.RETRY, this::work);
                return;
            }
            archive.health.succeeded(this);
            archive.metrics.queuedChores.decrementAndGet();
            jobs.remove().done().complete(null);
        }
    }
}
