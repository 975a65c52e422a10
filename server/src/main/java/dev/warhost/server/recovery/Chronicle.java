package dev.warhost.server.recovery;

import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Recorder;
import dev.warhost.server.recording.Records;
import dev.warhost.server.recording.Rerun;
import dev.warhost.server.storage.Archive;
import dev.warhost.server.storage.Blocks;
import dev.warhost.server.storage.Dossier;
import dev.warhost.sim.Battle;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes one battle's log, checkpoints and recording. One thread at a time may call it, and no method blocks: encoding
 * and writing are left to the storage threads, so the host's records must never change.
 */
public final class Chronicle {
    /** Past these a battle must stand still. That bounds both what a crash takes back and what waits in memory. */
    public static final Duration MAX_LOG_DELAY = Duration.ofSeconds(3);

    static final Duration MAX_RECORDING_DELAY = Duration.ofSeconds(30);

    /** A battle may never end. Past this its recording gets commands and hashes, and no more footage. */
    static final long MAX_FOOTAGE_BYTES = 1L << 30;

    private static final Logger LOG = LoggerFactory.getLogger(Chronicle.class);

    private final String id;
    private final Battle battle;
    private final Dossier dossier;
    private final Archive archive;
    private final int rules;
    private final Recorder recorder;
    private final List<Entry.Command> commands = new ArrayList<>();
    private final List<Entry> unrecorded = new ArrayList<>();
    private final Unwritten log = new Unwritten();
    private final Unwritten recording = new Unwritten();
    private @Nullable CompletableFuture<Long> promised;
    private long footageRoom;
    private boolean commanded;

    /** The dossier's recording has that many bytes so far. */
    Chronicle(String id, Battle battle, Dossier dossier, long recordingBytes, Vault vault) {
        this.id = id;
        this.battle = battle;
        this.dossier = dossier;
        archive = vault.archive;
        rules = vault.rules;
        footageRoom = MAX_FOOTAGE_BYTES - recordingBytes;
        recorder = new Recorder(id, battle, vault.settings().recorder(), this::keep);
    }

    /** Within the tick that accepted it. */
    public void add(Input input) {
        Entry.Command command = new Entry.Command(battle.tick(), input);
        commands.add(command);
        unrecorded.add(command);
        commanded = true;
    }

    /** After every step. */
    public void afterTick() {
        recorder.afterTick(commanded);
        commanded = false;
    }

    /** Completes, on another thread, once the next page is safe. It never fails. */
    public CompletableFuture<?> promise() {
        if (promised == null) {
            promised = new CompletableFuture<>();
        }
        return promised;
    }

    public boolean needsPage() {
        return promised != null || !commands.isEmpty();
    }

    /** Between ticks. Sends the commands since the last page, and this note, to the log. */
    public void turnPage(Record note, long nowNs) {
        CompletableFuture<Long> safe = promised == null ? new CompletableFuture<>() : promised;
        List<Entry.Command> given = List.copyOf(commands);
        int tick = battle.tick();
        dossier.log(() -> new Page(given, Notes.of(tick, note)).encode(), promised != null, safe);
        log.add(nowNs, safe);
        commands.clear();
        promised = null;
    }

    /** Brings the hashes and the footage up to this tick, as there may be no other for long. */
    public void pause() {
        recorder.pause();
    }

    public void finish(List<String> winners, String reason) {
        recorder.finish(winners, reason);
    }

    /** Sends what has been recorded to the file. */
    public void flushRecording(long nowNs) {
        if (!unrecorded.isEmpty()) {
            recording.add(nowNs, flush());
        }
    }

    /** Whether storage is known to fail just now. */
    public boolean isFailing() {
        return archive.trouble().isPresent();
    }

    /** From when on storage is too far behind, unless it catches up; or {@link Long#MAX_VALUE}. */
    public long overdueNs() {
        return Math.min(log.overdueNs(MAX_LOG_DELAY), recording.overdueNs(MAX_RECORDING_DELAY));
    }

    /** Between ticks, with no page needed. The result says whether it was written. */
    public CompletableFuture<Boolean> checkpoint(Record summary, Record note) {
        recorder.pause();
        var unused = flush();
        int tick = battle.tick();
        Supplier<byte[]> state = battle.snapshot();
        return dossier.checkpoint((logBytes, recordingBytes) -> new Checkpoint(
                        new Checkpoint.Head(Checkpoint.FORMAT, rules, tick, logBytes, recordingBytes),
                        Notes.of(tick, summary),
                        Notes.of(tick, note),
                        state.get())
                .encode());
    }

    /** Completes when all that was sent is written. */
    public CompletableFuture<Void> drain() {
        return dossier.drain();
    }

    /**
     * Leaves only the recording and this summary. Commands that are in no page yet go to the recording alone: they are
     * those of a tick that failed.
     */
    public void retire(Record summary) {
        var unused = flush();
        unused = dossier.retire(Blocks.seal(Notes.encode(Notes.of(battle.tick(), summary))));
    }

    /** Plays a page of the log again, which records it again. */
    void replay(Page page) {
        Rerun rerun = new Rerun(battle, this::afterTick);
        if (!page.commands().isEmpty()) {
            rerun.runTo(page.tick() - 1);
        }
        if (battle.outcome() == null) { // Under other rules it may have ended sooner.
            page.commands().forEach(rerun::give);
            unrecorded.addAll(page.commands());
            commanded = !page.commands().isEmpty();
            rerun.runTo(page.tick());
        }
        var unused = flush();
    }

    private CompletableFuture<Void> flush() {
        List<Entry> entries = List.copyOf(unrecorded);
        unrecorded.clear();
        return entries.isEmpty()
                ? CompletableFuture.completedFuture(null)
                : dossier.record(() -> Records.encode(entries));
    }

    private void keep(Entry entry) {
        if (entry instanceof Entry.Footage footage) {
            if (footageRoom <= 0) {
                return;
            }
            footageRoom -= footage.messages().length;
            if (footageRoom <= 0) {
                LOG.warn("The recording of battle {} has reached 1 GiB, and gets no more frames", id);
            }
        }
        unrecorded.add(entry);
    }
}
