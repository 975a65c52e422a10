package dev.warhost.server.hosting;

import java.util.function.Consumer;
import java.util.function.LongSupplier;

/** What a battle needs from its host. It calls {@code forget} with its id when its time after the end is up. */
record Lodging(
        TickLoop loop,
        LongSupplier clock,
        TickMetrics metrics,
        RequestMetrics requests,
        Journal journal,
        int maxCameraCells,
        Consumer<String> forget) {}
