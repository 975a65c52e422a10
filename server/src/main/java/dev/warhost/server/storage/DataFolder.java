package dev.warhost.server.storage;

import io.micrometer.core.instrument.MeterRegistry;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.time.InstantSource;

/** An {@link Archive} on a real folder and real threads. No other server can open the folder until it is closed. */
public final class DataFolder implements Closeable {
    private final LaneThreads threads = new LaneThreads();
    private final LocalDisk disk;
    private final Archive archive;

    private DataFolder(LocalDisk disk, Retention retention, MeterRegistry registry) throws IOException {
        this.disk = disk;
        Lanes lanes = threads.lanes();
        archive = new Archive(new FolderStore(disk, lanes.files()), lanes, retention, InstantSource.system(), registry);
    }

    /** Creates the folder if it is missing. */
    public static DataFolder open(Path folder, Retention retention, MeterRegistry registry) throws IOException {
        LocalDisk disk = null;
        try {
            disk = LocalDisk.open(folder);
            return new DataFolder(disk, retention, registry);
        } catch (IOException e) {
            if (disk != null) {
                disk.close();
            }
            String reason = e instanceof FileSystemException ? e.toString() : e.getMessage();
            throw new IOException("cannot use the data folder " + folder + ": " + reason, e);
        }
    }

    public Archive archive() {
        return archive;
    }

    @Override
    public void close() throws IOException {
        threads.close();
        disk.close();
    }
}
