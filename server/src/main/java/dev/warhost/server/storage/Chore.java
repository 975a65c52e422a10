package dev.warhost.server.storage;

import java.io.IOException;

/** Work on storage. */
public interface Chore {
    void run() throws IOException;
}
