package dev.warhost.server.access;

import java.io.IOException;

/** What is kept in {@link Drawer}s for battles: their revocations and their undelivered notices. */
public interface Papers {
    /** Reads those of the battles whose ids begin so, which are this server's from now on. It blocks. */
    void takeUp(String prefix) throws IOException;
}
