package dev.warhost.server.storage;

import java.io.IOException;

/** Work on a {@link Store}. */
interface Chore {
    void run() throws IOException;
}
