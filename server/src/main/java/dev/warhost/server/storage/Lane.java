package dev.warhost.server.storage;

import java.time.Duration;

/** Runs tasks one at a time, in the order in which they fall due, and never within the call that gives them. */
public interface Lane {
    void runAfter(Duration delay, Runnable task);

    default void run(Runnable task) {
        runAfter(Duration.ZERO, task);
    }
}
