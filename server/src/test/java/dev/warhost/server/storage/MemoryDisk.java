package dev.warhost.server.storage;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** A disk that keeps no more than {@link Disk} promises: it can fail, stop within a write, and lose its power. */
public final class MemoryDisk implements Disk {
    /** Asked before every write and sync. A write that fails is done in part. */
    public BooleanSupplier fails = () -> false;

    private final InstantSource clock;
    private final Random random;
    private final Map<String, Folder> folders = new TreeMap<>();
    private long changesLeft = Long.MAX_VALUE;

    private static final class Content {
        byte[] bytes = {};
        byte[] safe = {};
        Instant modified;
        final List<UnaryOperator<byte[]>> unsynced = new ArrayList<>();
    }

    private static final class Folder {
        Map<String, Content> files = new TreeMap<>();
        Map<String, Content> safe = new TreeMap<>();
        final List<Consumer<Map<String, Content>>> unsynced = new ArrayList<>();

        void change(Consumer<Map<String, Content>> change) {
            change.accept(files);
            unsynced.add(change);
        }
    }

    public MemoryDisk(InstantSource clock, Random random) {
        this.clock = clock;
        this.random = random;
    }

    /** After that many more changes it takes none, as if the process had died there. */
    public void stopAfter(long changes) {
        changesLeft = changes;
    }

    public boolean hasStopped() {
        return changesLeft < 0;
    }

    /** Of what was not synced, each folder and each file keeps some first part. */
    public void cutPower() {
        for (Folder folder : folders.values()) {
            someOf(folder.unsynced).forEach(change -> change.accept(folder.safe));
            folder.unsynced.clear();
            folder.files = new TreeMap<>(folder.safe);
            folder.files.values().forEach(this::cutPower);
        }
    }

    public List<String> names(String folder) {
        return List.copyOf(folder(folder).files.keySet());
    }

    public byte[] bytes(String file) {
        return find(file).bytes.clone();
    }

    /** As an operator's tool would, so it never fails. */
    public void put(String file, byte[] bytes) {
        Content content = open(file);
        change(content, former -> bytes);
        content.safe = bytes;
        content.unsynced.clear();
    }

    @Override
    public void write(String file, long offset, byte[] bytes) throws IOException {
        boolean cutShort = changesLeft == 0 || (changesLeft > 0 && fails.getAsBoolean());
        if (changesLeft-- >= 0) {
            int length = cutShort ? random.nextInt(bytes.length + 1) : bytes.length;
            int split = random.nextInt(length + 1); // So that a power cut can tear it.
            change(open(file), former -> overwritten(former, (int) offset, bytes, split));
            change(open(file), former -> overwritten(former, (int) offset, bytes, length));
        }
        if (cutShort || hasStopped()) {
            throw new IOException("No space left on device");
        }
    }

    @Override
    public void truncate(String file, long bytes) throws IOException {
        spendChange();
        change(open(file), former -> Arrays.copyOf(former, (int) Math.min(bytes, former.length)));
    }

    @Override
    public InputStream read(String file, long offset) throws IOException {
        Content content = find(file);
        if (content == null) {
            throw new NoSuchFileException(file);
        }
        int from = (int) Math.min(offset, content.bytes.length);
        return new ByteArrayInputStream(content.bytes, from, content.bytes.length - from);
    }

    @Override
    public long size(String file) {
        return find(file) == null ? ABSENT : find(file).bytes.length;
    }

    @Override
    public void sync(String file) throws IOException {
        beginSync();
        Content content = find(file);
        if (content != null) {
            content.safe = content.bytes;
            content.unsynced.clear();
        }
    }

    @Override
    public void syncFolder(String name) throws IOException {
        beginSync();
        Folder folder = folder(name);
        folder.safe = new TreeMap<>(folder.files);
        folder.unsynced.clear();
    }

    @Override
    public void move(String file, String to) throws IOException {
        spendChange();
        Content content = find(file);
        if (content == null) {
            throw new NoSuchFileException(file);
        }
        // The new name first: a power cut may leave both, and never neither.
        folderOf(to).change(files -> files.put(nameOf(to), content));
        folderOf(file).change(files -> files.remove(nameOf(file)));
    }

    @Override
    public void delete(String file) throws IOException {
        spendChange();
        folderOf(file).change(files -> files.remove(nameOf(file)));
    }

    @Override
    public List<Listed> list(String folder) {
        return folder(folder).files.entrySet().stream()
                .map(file -> new Listed(file.getKey(), file.getValue().bytes.length, file.getValue().modified))
                .toList();
    }

    private void cutPower(Content content) {
        someOf(content.unsynced).forEach(change -> content.safe = change.apply(content.safe));
        content.unsynced.clear();
        content.bytes = content.safe;
    }

    private <T> List<T> someOf(List<T> changes) {
        return changes.subList(0, random.nextBoolean() ? 0 : random.nextInt(changes.size() + 1));
    }

    private void beginSync() throws IOException {
        spendChange();
        if (fails.getAsBoolean()) {
            throw new IOException("Input/output error");
        }
    }

    private void spendChange() throws IOException {
        if (--changesLeft < 0) {
            throw new IOException("Input/output error");
        }
    }

    private void change(Content content, UnaryOperator<byte[]> change) {
        content.bytes = change.apply(content.bytes);
        content.unsynced.add(change);
        content.modified = clock.instant();
    }

    private static byte[] overwritten(byte[] former, int offset, byte[] bytes, int length) {
        byte[] result = Arrays.copyOf(former, Math.max(former.length, offset + length));
        System.arraycopy(bytes, 0, result, offset, length);
        return result;
    }

    private Content open(String file) {
        if (find(file) == null) {
            Content created = new Content();
            folderOf(file).change(files -> files.put(nameOf(file), created));
        }
        return find(file);
    }

    private Content find(String file) {
        return folderOf(file).files.get(nameOf(file));
    }

    private Folder folderOf(String file) {
        return folder(file.substring(0, file.indexOf('/')));
    }

    private Folder folder(String name) {
        return folders.computeIfAbsent(name, unused -> new Folder());
    }

    private static String nameOf(String file) {
        return file.substring(file.indexOf('/') + 1);
    }
}
