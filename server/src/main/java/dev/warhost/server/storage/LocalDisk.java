package dev.warhost.server.storage;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A real folder, which it holds a lock on. It keeps no other file open, so that battles cost no descriptors. */
public final class LocalDisk implements Disk, Closeable {
    /** On POSIX, a refused second attempt in this process would release the first one's lock when it closed its file. */
    private static final Set<Path> HELD_HERE = ConcurrentHashMap.newKeySet();

    private final Path root;
    private final FileChannel lock;

    private LocalDisk(Path root, FileChannel lock) {
        this.root = root;
        this.lock = lock;
    }

    /** The system lets go of the lock when the process ends, however it ends. */
    public static LocalDisk open(Path folder) throws IOException {
        Path root = Files.createDirectories(folder).toRealPath();
        if (!HELD_HERE.add(root)) {
            throw inUse();
        }
        try {
            for (String inner : FolderStore.FOLDERS) {
                Files.createDirectories(root.resolve(inner));
            }
            syncNames(root);
            FileChannel lock = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
            if (lock.tryLock() == null) {
                lock.close();
                throw inUse();
            }
            return new LocalDisk(root, lock);
        } catch (IOException e) {
            HELD_HERE.remove(root);
            throw e;
        }
    }

    @Override
    public void write(String file, long offset, byte[] bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(root.resolve(file), CREATE, WRITE)) {
            // In slices, because the JDK copies each into direct memory that the thread then keeps.
            for (int done = 0; done < bytes.length; ) {
                int slice = Math.min(bytes.length - done, Store.SLICE_BYTES);
                done += channel.write(ByteBuffer.wrap(bytes, done, slice), offset + done);
            }
        }
    }

    @Override
    public void truncate(String file, long bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(root.resolve(file), CREATE, WRITE)) {
            channel.truncate(bytes);
        }
    }

    @Override
    public InputStream read(String file, long offset) throws IOException {
        return Channels.newInputStream(FileChannel.open(root.resolve(file)).position(offset));
    }

    @Override
    public long size(String file) throws IOException {
        try {
            return Files.size(root.resolve(file));
        } catch (NoSuchFileException e) {
            return ABSENT;
        }
    }

    @Override
    public void sync(String file) throws IOException {
        try (FileChannel channel = FileChannel.open(root.resolve(file), WRITE)) {
            channel.force(false);
        } catch (NoSuchFileException deleted) {
            // Nothing is left to make safe.
        }
    }

    @Override
    public void syncFolder(String folder) throws IOException {
        syncNames(root.resolve(folder));
    }

    @Override
    public void move(String file, String to) throws IOException {
        Files.move(root.resolve(file), root.resolve(to), StandardCopyOption.ATOMIC_MOVE);
    }

    @Override
    public void delete(String file) throws IOException {
        Files.deleteIfExists(root.resolve(file));
    }

    @Override
    public List<Listed> list(String folder) throws IOException {
        List<Listed> found = new ArrayList<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(root.resolve(folder))) {
            for (Path file : files) {
                try {
                    BasicFileAttributes about = Files.readAttributes(file, BasicFileAttributes.class);
                    found.add(new Listed(
                            file.getFileName().toString(),
                            about.size(),
                            about.lastModifiedTime().toInstant()));
                } catch (NoSuchFileException deleted) {
                    // Since it was listed.
                }
            }
        }
        return found;
    }

    @Override
    public void close() throws IOException {
        lock.close();
        HELD_HERE.remove(root);
    }

    /** Windows cannot open a folder as a file. */
    private static void syncNames(Path folder) throws IOException {
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            try (FileChannel channel = FileChannel.open(folder)) {
                channel.force(true);
            }
        }
    }

    private static IOException inUse() {
        return new IOException("another server is using it; give each its own --data");
    }
}
