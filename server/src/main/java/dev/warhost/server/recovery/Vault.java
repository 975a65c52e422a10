package dev.warhost.server.recovery;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.RecordingWriter;
import dev.warhost.server.storage.Archive;
import dev.warhost.server.storage.Blocks;
import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.Dossier;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.Store.Part;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Rules;
import dev.warhost.sim.crew.Crew;
import java.io.IOException;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A server's stored battles. Any thread may call it, but a method that throws {@link IOException} blocks. */
public final class Vault {
    private static final Logger LOG = LoggerFactory.getLogger(Vault.class);

    final Archive archive;
    final Plugins plugins;
    final int rules;

    private final Store store;
    private final RecoverySettings settings;
    private final InstantSource clock;

    /** @param rules the version of those that battles run under here */
    public Vault(Archive archive, RecoverySettings settings, Plugins plugins, InstantSource clock, int rules) {
        this.archive = archive;
        this.settings = settings;
        this.plugins = plugins;
        this.clock = clock;
        this.rules = rules;
        store = archive.store();
    }

    public Vault(Archive archive, RecoverySettings settings, Plugins plugins) {
        this(archive, settings, plugins, InstantSource.system(), Rules.VERSION);
    }

    public RecoverySettings settings() {
        return settings;
    }

    public InstantSource clock() {
        return clock;
    }

    public Archive archive() {
        return archive;
    }

    /** Makes a new battle safe, with a label that never changes. The exception's message is fit for the API. */
    public OpenBattle enrol(String id, BattlePlan plan, Battle battle, Record label) throws IOException {
        byte[] opening = RecordingWriter.opening(id, plan, clock.instant());
        archive.enrol(id, PlanFile.encode(opening, Notes.of(0, label)));
        Dossier dossier = archive.dossier(id, 0);
        var unused = dossier.record(() -> opening);
        return new OpenBattle(plan, battle, new Chronicle(id, battle, dossier, 0, this), List.of());
    }

    /** Before any of them runs. Tidies up after a crash, and returns the stored battles whose ids begin so. */
    public SortedSet<String> survey(String prefix) throws IOException {
        SortedSet<String> ids = new TreeSet<>();
        store.list(Part.PLAN, prefix).forEach(plan -> ids.add(plan.battle()));
        for (Store.Stored outcome : store.list(Part.OUTCOME, prefix)) {
            ids.add(outcome.battle());
        }
        for (Store.Stored log : store.list(Part.LOG, prefix)) {
            if (ids.contains(log.battle())) {
                continue;
            }
            if (log.bytes() == 0) {
                store.delete(log.battle(), Part.LOG); // Its creation was never answered.
            } else {
                setAside(log.battle(), new DamageException("its plan is missing"));
            }
        }
        return ids;
    }

    /** The summary of a battle that was retired, or else of its checkpoint if nothing has happened since. */
    public Optional<Entry.Note> summary(String id) throws IOException {
        if (store.size(id, Part.OUTCOME) != Store.ABSENT) {
            return Optional.of(settingAsideDamage(id, () -> readOutcome(id)));
        }
        if (store.size(id, Part.CHECKPOINT) == Store.ABSENT) {
            return Optional.empty();
        }
        try {
            Checkpoint.Cover cover = Checkpoint.readCover(store, id);
            return cover.head().logBytes() == store.size(id, Part.LOG)
                    ? Optional.of(cover.summary())
                    : Optional.empty();
        } catch (DamageException e) {
            return Optional.empty(); // Reviving it deals with that.
        }
    }

    public Entry.Note label(String id) throws IOException {
        return settingAsideDamage(id, () -> PlanFile.read(store, id).label());
    }

    public BattlePlan plan(String id) throws IOException {
        return PlanFile.read(store, id).opening().plan(plugins);
    }

    /**
     * Brings a battle back as of the last page of its log.
     *
     * @throws DamageException if its files are damaged, and so have been set aside. After any other they are in place
     */
    public OpenBattle revive(String id, Crew crew) throws IOException {
        return settingAsideDamage(id, () -> new Revival(this, id, crew).run());
    }

    /** Deletes the summary of a battle that was retired. Its recording stays for as long as the retention says. */
    public void forget(String id) {
        archive.dossier(id, 0).discard(Part.OUTCOME);
    }

    private interface Reading<T> {
        T read() throws IOException;
    }

    private Entry.Note readOutcome(String id) throws IOException {
        try (Blocks blocks = new Blocks(store.read(id, Part.OUTCOME, 0))) {
            Entry.Note summary = Notes.decode(0, blocks.required());
            if (store.size(id, Part.LOG) != Store.ABSENT || store.size(id, Part.PLAN) != Store.ABSENT) {
                store.delete(id, Part.CHECKPOINT, Part.PLAN, Part.LOG);
            }
            return summary;
        } catch (DamageException e) {
            throw new DamageException("its outcome " + e.getMessage(), e);
        }
    }

    private <T> T settingAsideDamage(String id, Reading<T> reading) throws IOException {
        try {
            return reading.read();
        } catch (DamageException damage) {
            setAside(id, damage);
            throw damage;
        }
    }

    private void setAside(String id, DamageException damage) throws IOException {
        LOG.error("Battle {} cannot go on, and its files are set aside: {}", id, damage.getMessage());
        archive.setAside(id, Part.values());
    }
}
