package dev.warhost.server.storage;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A {@link Store} in files.
 *
 * <pre>
 * battles/ID.plan, .log, .checkpoint, .outcome
 * recordings/ID.recording
 * commits/N      see {@link RedoLog}
 * damaged/       what has been set aside
 * </pre>
 */
public final class FolderStore implements Store {
    private static final String BATTLES = "battles";
    private static final String RECORDINGS = "recordings";
    private static final String DAMAGED = "damaged";
    private static final String DRAFT = ".draft";

    public static final List<String> FOLDERS = List.of(BATTLES, RECORDINGS, RedoLog.FOLDER, DAMAGED);

    private final Disk disk;
    private final RedoLog redoLog;

    /** Mends what a crash has left. Syncs that nobody waits for run on the lane. */
    public FolderStore(Disk disk, Lane background) throws IOException {
        this.disk = disk;
        for (Disk.Listed file : disk.list(BATTLES)) {
            if (file.name().endsWith(DRAFT)) {
                disk.delete(BATTLES + "/" + file.name());
            }
        }
        redoLog = new RedoLog(disk, background);
    }

    @Override
    public String name() {
        return "the data folder";
    }

    @Override
    public boolean mayDecay() {
        return true;
    }

    @Override
    public void commit(List<Append> group) throws IOException {
        redoLog.commit(group.stream()
                .map(append -> new RedoLog.Write(file(append.battle(), Part.LOG), append.offset(), append.bytes()))
                .toList());
    }

    @Override
    public void replace(String battle, Part part, byte[] bytes) throws IOException {
        String draft = file(battle, part) + DRAFT;
        try {
            disk.truncate(draft, 0);
            disk.write(draft, 0, bytes);
            disk.sync(draft);
            disk.move(draft, file(battle, part));
        } catch (IOException e) {
            disk.delete(draft); // On a full disk, it holds the room that the logs need.
            throw e;
        }
        disk.syncFolder(folder(part));
    }

    @Override
    public void write(String battle, Part part, long offset, byte[] bytes) throws IOException {
        disk.write(file(battle, part), offset, bytes);
    }

    @Override
    public void truncate(String battle, Part part, long bytes) throws IOException {
        disk.truncate(file(battle, part), bytes);
    }

    @Override
    public void sync(String battle, Part part) throws IOException {
        disk.sync(file(battle, part));
        disk.syncFolder(folder(part));
    }

    @Override
    public long size(String battle, Part part) throws IOException {
        return disk.size(file(battle, part));
    }

    @Override
    public InputStream read(String battle, Part part, long offset) throws IOException {
        return disk.read(file(battle, part), offset);
    }

    @Override
    public void delete(String battle, Part... parts) throws IOException {
        for (Part part : parts) {
            disk.delete(file(battle, part));
        }
        for (String folder :
                Stream.of(parts).map(FolderStore::folder).distinct().toList()) {
            disk.syncFolder(folder);
        }
    }

    @Override
    public void setAside(String battle, Part... parts) throws IOException {
        for (Part part : parts) {
            if (size(battle, part) != ABSENT) {
                setAside(disk, folder(part), battle + suffix(part));
            }
        }
    }

    @Override
    public void expire(String battle) throws IOException {
        delete(battle, Part.RECORDING);
    }

    @Override
    public List<Stored> list(Part part, String prefix) throws IOException {
        String suffix = suffix(part);
        return disk.list(folder(part)).stream()
                .filter(file -> file.name().startsWith(prefix) && file.name().endsWith(suffix))
                .map(file -> new Stored(
                        file.name().substring(0, file.name().length() - suffix.length()),
                        file.bytes(),
                        file.modified()))
                .toList();
    }

    /** A number is added to a name that was set aside before. */
    static void setAside(Disk disk, String folder, String name) throws IOException {
        String free = DAMAGED + "/" + name;
        for (int copy = 2; disk.size(free) != ABSENT; copy++) {
            free = DAMAGED + "/" + name + "." + copy;
        }
        disk.move(folder + "/" + name, free);
        disk.syncFolder(DAMAGED);
        disk.syncFolder(folder);
    }

    private static String file(String battle, Part part) {
        return folder(part) + "/" + battle + suffix(part);
    }

    private static String folder(Part part) {
        return part == Part.RECORDING ? RECORDINGS : BATTLES;
    }

    private static String suffix(Part part) {
        return "." + part.name().toLowerCase(Locale.ROOT);
    }
}
