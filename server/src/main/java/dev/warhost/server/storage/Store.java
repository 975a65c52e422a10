package dev.warhost.server.storage;

import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;

/**
 * Where battles' bytes are kept. Every method blocks, and one that has failed may be called again. Any thread may call
 * it, but one at a time calls {@link #commit}. A change is <em>safe</em> once it would outlive a power cut.
 */
public interface Store {
    long ABSENT = Disk.ABSENT;

    /** The most that is moved at once between the heap and a file or a socket. */
    int SLICE_BYTES = 256 << 10;

    enum Part {
        /** What a battle starts from. The battle exists once this does. */
        PLAN,
        LOG,
        CHECKPOINT,
        /** Stands in for the three above once the battle is over. */
        OUTCOME,
        RECORDING
    }

    /** Bytes for the end of a battle's log. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Append(String battle, long offset, byte[] bytes) {
        long end() {
            return offset + bytes.length;
        }
    }

    record Stored(String battle, long bytes, Instant modified) {}

    /** As in "the database". */
    String name();

    /** Whether bytes that were safe can come back changed or short, so that they are worth reading only to check them. */
    boolean mayDecay();

    /** Safe on return. */
    void commit(List<Append> group) throws IOException;

    /** Safe on return. A crash leaves the old bytes or the new. */
    void replace(String battle, Part part, byte[] bytes) throws IOException;

    /** Not safe until {@link #sync}. */
    void write(String battle, Part part, long offset, byte[] bytes) throws IOException;

    /** Creates the part if it is missing. Not safe until {@link #sync}. */
    void truncate(String battle, Part part, long bytes) throws IOException;

    void sync(String battle, Part part) throws IOException;

    /** Or {@link #ABSENT}. */
    long size(String battle, Part part) throws IOException;

    InputStream read(String battle, Part part, long offset) throws IOException;

    /** Safe on return. Missing parts are passed over. */
    void delete(String battle, Part... parts) throws IOException;

    /** Moves parts to where an operator can find them, and nothing deletes them. Missing parts are passed over. */
    void setAside(String battle, Part... parts) throws IOException;

    /** Deletes the recording of a finished battle, whichever server it belonged to. */
    void expire(String battle) throws IOException;

    /** Of the battles whose ids begin so. */
    List<Stored> list(Part part, String prefix) throws IOException;
}
