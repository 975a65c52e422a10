package dev.warhost.server.recovery;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.recording.BadRecordingException;
import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Recording;
import dev.warhost.server.recording.Records;
import dev.warhost.server.storage.Archive;
import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.Dossier;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.Store.Part;
import dev.warhost.sim.Battle;
import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.state.BadStateException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings one battle back: loads its checkpoint, and plays the rest of its log. The recording is cut back to the
 * checkpoint and made again from there, so only the log has to be synced before an answer.
 */
final class Revival {
    private static final Logger LOG = LoggerFactory.getLogger(Revival.class);

    private final Vault vault;
    private final Archive archive;
    private final Store store;
    private final String id;
    private final Crew crew;
    private final PlanFile planFile;
    private final Recording opening;

    private record Start(Battle battle, @Nullable Checkpoint checkpoint) {}

    Revival(Vault vault, String id, Crew crew) throws IOException {
        this.crew = crew;
        this.vault = vault;
        this.id = id;
        archive = vault.archive;
        store = archive.store();
        planFile = PlanFile.read(store, id);
        opening = planFile.opening();
    }

    OpenBattle run() throws IOException {
        BattlePlan plan = opening.plan(vault.plugins);
        Start start = findStart(plan.scenario());
        Checkpoint checkpoint = start.checkpoint();
        Battle battle = start.battle();
        Page.Run rest = Page.readFrom(
                store, id, checkpoint == null ? 0 : checkpoint.head().logBytes());

        if (rest.torn()) {
            archive.cutTornTail(id, rest.logBytes());
        }
        Dossier dossier = archive.dossier(id, rest.logBytes());
        long recordingBytes = checkpoint == null ? restartRecording(dossier) : resumeRecording(dossier, checkpoint);
        Chronicle chronicle = new Chronicle(id, battle, dossier, recordingBytes, vault);
        rest.pages().forEach(chronicle::replay);
        List<Entry.Note> notes = Stream.concat(
                        Stream.ofNullable(checkpoint).map(Checkpoint::note),
                        rest.pages().stream().map(Page::note))
                .toList();
        return new OpenBattle(plan, battle, chronicle, notes);
    }

    private boolean hasSameRules(Checkpoint checkpoint) {
        return checkpoint.head().rules() == vault.rules;
    }

    /** The log is never shortened, so that a battle can do without its checkpoint. */
    private Start findStart(Scenario scenario) throws IOException {
        if (store.size(id, Part.CHECKPOINT) == Store.ABSENT) {
            return new Start(new Battle(scenario, crew), null);
        }
        try {
            Checkpoint checkpoint = Checkpoint.read(store, id);
            return new Start(Battle.load(scenario, checkpoint.state(), hasSameRules(checkpoint), crew), checkpoint);
        } catch (DamageException | BadStateException damage) {
            String cause = "its checkpoint cannot be used (" + damage.getMessage() + ")";
            if (opening.header().rules() != vault.rules) {
                throw new DamageException(cause + ", and its log began under other rules", damage);
            }
            LOG.warn("Battle {} is played again from its start, as {}. The checkpoint is set aside", id, cause);
            archive.setAside(id, Part.CHECKPOINT);
            return new Start(new Battle(scenario, crew), null);
        }
    }

    private long intactRecordingBytes() throws IOException {
        long bytes = store.size(id, Part.RECORDING);
        if (bytes == Store.ABSENT || !store.mayDecay()) {
            return Math.max(0, bytes);
        }
        try {
            return Recording.scan(() -> store.read(id, Part.RECORDING, 0)).intactBytes();
        } catch (BadRecordingException e) {
            return 0;
        }
    }

    private long restartRecording(Dossier dossier) {
        dossier.recordFrom(0);
        var unused = dossier.record(planFile::openingBytes);
        return 0;
    }

    private long resumeRecording(Dossier dossier, Checkpoint checkpoint) throws IOException {
        Checkpoint.Head head = checkpoint.head();
        List<Entry> entries = new ArrayList<>();
        long keptBytes = head.recordingBytes();
        if (intactRecordingBytes() < keptBytes) {
            LOG.warn("The recording of battle {} is missing, short or damaged: a new one has no frames so far", id);
            archive.setAside(id, Part.RECORDING);
            Page.readFrom(store, id, 0).pages().stream()
                    .takeWhile(page -> page.tick() <= head.tick())
                    .forEach(page -> entries.addAll(page.commands()));
            keptBytes = restartRecording(dossier);
        } else {
            dossier.recordFrom(keptBytes);
        }
        entries.add(new Entry.Resumed(head.tick(), vault.rules, !hasSameRules(checkpoint)));
        var unused = dossier.record(() -> Records.encode(entries));
        return keptBytes;
    }
}
