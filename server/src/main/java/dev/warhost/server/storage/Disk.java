package dev.warhost.server.storage;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;

/**
 * Files in a few flat folders, named as {@code folder/file}. A change outlives the process at once, and a power cut
 * only once it is synced. A write that fails may have been done in part. Any thread may call it.
 */
public interface Disk {
    long ABSENT = -1;

    /** The name is without its folder. */
    record Listed(String name, long bytes, Instant modified) {}

    /** Creates the file if it is missing. */
    void write(String file, long offset, byte[] bytes) throws IOException;

    /** Cuts off what lies beyond that size. Creates the file if it is missing. */
    void truncate(String file, long bytes) throws IOException;

    InputStream read(String file, long offset) throws IOException;

    /** Or {@link #ABSENT}. */
    long size(String file) throws IOException;

    /** Makes the file's content safe, but not its name. A missing file is passed over. */
    void sync(String file) throws IOException;

    /** Makes safe which files the folder has. */
    void syncFolder(String folder) throws IOException;

    /** In one step, and over whatever has the new name. */
    void move(String file, String to) throws IOException;

    /** A missing file is passed over. */
    void delete(String file) throws IOException;

    List<Listed> list(String folder) throws IOException;
}
