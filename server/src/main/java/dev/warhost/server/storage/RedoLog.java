package dev.warhost.server.storage;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Makes writes to many files safe with one sync. A group goes to the end of a shared segment, which is synced, and then
 * to the files themselves, which are not. When the segment is full, its files are synced in the background and it is
 * deleted. After a crash the segments that are left are written to their files again, which does no harm where they had
 * arrived.
 */
final class RedoLog {
    static final String FOLDER = "commits";
    static final int SEGMENT_BYTES = 4 << 20;

    private static final Logger LOG = LoggerFactory.getLogger(RedoLog.class);
    private static final Pattern SEGMENT_NAME = Pattern.compile("\\d{1,18}");

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Write(String file, long offset, byte[] bytes) {}

    private final Disk disk;
    private final Lane background;
    private Set<String> unsynced = new TreeSet<>();
    private long segment = 1;
    private long segmentBytes;

    RedoLog(Disk disk, Lane background) throws IOException {
        this.disk = disk;
        this.background = background;
        List<String> left = disk.list(FOLDER).stream()
                .map(Disk.Listed::name)
                .filter(SEGMENT_NAME.asMatchPredicate())
                .sorted(Comparator.comparingLong(Long::parseLong))
                .toList();
        for (String name : left) {
            redo(name);
        }
        disk.syncFolder(FOLDER);
    }

    /** After a failure, the next group must begin with the same writes: it then covers whatever that one left. */
    void commit(List<Write> group) throws IOException {
        String name = FOLDER + "/" + segment;
        byte[] block = Blocks.seal(encode(group));
        disk.write(name, segmentBytes, block);
        disk.sync(name);
        if (segmentBytes == 0) {
            disk.syncFolder(FOLDER);
        }
        for (Write write : group) {
            disk.write(write.file(), write.offset(), write.bytes());
            unsynced.add(write.file());
        }
        segmentBytes += block.length;
        if (segmentBytes >= SEGMENT_BYTES) {
            Set<String> files = unsynced;
            background.run(() -> retire(name, files));
            unsynced = new TreeSet<>();
            segment++;
            segmentBytes = 0;
        }
    }

    private void retire(String name, Set<String> files) {
        try {
            syncAll(files);
            disk.delete(name);
        } catch (IOException e) {
            // A sync that has failed cannot be trusted when it is tried again.
            LOG.warn("{} is kept until the next start, as its logs could not be synced: {}", name, e.toString());
        }
    }

    private void redo(String name) throws IOException {
        String path = FOLDER + "/" + name;
        Set<String> files = new TreeSet<>();
        Blocks.Tail tail;
        try (Blocks blocks = new Blocks(disk.read(path, 0))) {
            for (byte[] block = blocks.next(); block != null; block = blocks.next()) {
                for (Write write : decode(block)) {
                    // Otherwise its battle is over, or the folder is a copy whose log is older than this segment.
                    if (write.offset() <= disk.size(write.file())) {
                        disk.write(write.file(), write.offset(), write.bytes());
                        files.add(write.file());
                    }
                }
            }
            tail = blocks.tail();
        }
        syncAll(files);
        if (tail == Blocks.Tail.DAMAGED) {
            LOG.warn("{} is damaged, and is set aside. Only after a power cut can it hold what the logs do not", path);
            FolderStore.setAside(disk, FOLDER, name);
            return;
        }
        if (tail == Blocks.Tail.TORN) {
            LOG.warn("{} has a torn tail, which is cut off. Nothing in it had been acknowledged", path);
        }
        disk.delete(path);
    }

    private void syncAll(Set<String> files) throws IOException {
        for (String file : files) {
            disk.sync(file);
        }
    }

    private static byte[] encode(List<Write> group) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (Write write : group) {
            out.writeUTF(write.file());
            out.writeLong(write.offset());
            out.writeInt(write.bytes().length);
            out.write(write.bytes());
        }
        return bytes.toByteArray();
    }

    private static List<Write> decode(byte[] block) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(block));
        List<Write> group = new ArrayList<>();
        while (in.available() > 0) {
            group.add(new Write(in.readUTF(), in.readLong(), in.readNBytes(in.readInt())));
        }
        return group;
    }
}
