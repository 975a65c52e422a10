package dev.warhost.server.net;

import dev.warhost.server.hosting.Host;
import dev.warhost.server.limits.Limiter;
import io.micrometer.core.instrument.MeterRegistry;

/** Starts the threads that run a server's battles. Tests put battles of their own making behind a real port with it. */
@FunctionalInterface
@SuppressWarnings("try") // The bound is never a resource of a try.
public interface HostStarter<H extends Host & AutoCloseable> {
    H start(int tickThreads, Limiter limiter, MeterRegistry registry);
}
