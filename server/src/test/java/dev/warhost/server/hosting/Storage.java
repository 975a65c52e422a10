package dev.warhost.server.hosting;

import dev.warhost.server.storage.Lane;
import dev.warhost.server.storage.Store;
import java.io.IOException;
import java.util.List;
import java.util.function.BooleanSupplier;

/** What outlives the servers of a {@link Site}, with the harm that can come to it and an operator's view of it. */
interface Storage {
    /** For a new process. */
    Store open(Lane background) throws IOException;

    /** How the ids of its battles begin. */
    String prefix();

    String newId();

    /** Asked once a minute. */
    boolean sweeps();

    /** It is asked before every write. One that fails may have taken effect. */
    void failWhen(BooleanSupplier fails);

    /** What a server says while writes fail. */
    String trouble();

    /** After that many more changes it takes none, as if the process had died there. */
    void stopAfter(long changes);

    boolean hasStopped();

    /** Of the server's machine. */
    void cutPower();

    /** All that is not set aside, sorted, as {@code ID.part}. */
    List<String> names();

    /** All that is set aside, in the same way. */
    List<String> damaged();

    byte[] bytes(String name);

    byte[] damagedBytes(String name);

    void put(String name, byte[] bytes);

    void delete(String name) throws IOException;
}
