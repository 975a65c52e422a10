package dev.warhost.server.net;

import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.recovery.Vault;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Starts the threads that run a server's battles. Tests put battles of their own making behind a real port with it. */
@FunctionalInterface
@SuppressWarnings("try") // The bound is never a resource of a try.
public interface HostStarter<H extends Host & AutoCloseable> {
    H start(int tickThreads, Limiter limiter, @Nullable Vault vault, BattleListener listener, MeterRegistry registry)
            throws IOException;
}
