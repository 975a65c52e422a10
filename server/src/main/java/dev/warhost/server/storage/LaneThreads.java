package dev.warhost.server.storage;

import java.util.stream.Stream;

/** {@link Lanes} on real threads. */
public final class LaneThreads implements AutoCloseable {
    private final LaneThread log = new LaneThread("warhost-log");
    private final LaneThread files = new LaneThread("warhost-files");
    private final LaneThread loading = new LaneThread("warhost-load");

    public Lanes lanes() {
        return new Lanes(log, files, loading);
    }

    /** What is still queued is dropped, as in a crash. */
    @Override
    public void close() {
        Stream.of(loading, log, files).forEach(LaneThread::close);
    }
}
