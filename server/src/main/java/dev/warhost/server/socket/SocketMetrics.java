package dev.warhost.server.socket;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.ErrorCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.buffer.PooledByteBufAllocator;
import io.netty.channel.EventLoop;
import java.util.EnumSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToLongFunction;

/** What the sockets report. Any event loop may call it. */
final class SocketMetrics {
    private final MeterRegistry registry;
    private final Counter sentBytes;
    private final Counter stalls;
    private final AtomicInteger stoppedClients = new AtomicInteger();
    private final Map<EventLoop, Tally> tallies = new ConcurrentHashMap<>();

    /** What one event loop found when it last polled its connections. */
    record Tally(int awaitingHello, long backlogBytes) {}

    SocketMetrics(MeterRegistry registry) {
        this.registry = registry;
        sentBytes = Counter.builder("warhost.sent")
                .baseUnit("bytes")
                .description("Payload of the WebSocket messages sent to clients")
                .register(registry);
        stalls = Counter.builder("warhost.client.stalls")
                .description("Times that a client fell behind and its frames were stopped")
                .register(registry);
        Gauge.builder("warhost.stopped.clients", stoppedClients::get)
                .description("Clients whose frames are stopped until they drain")
                .register(registry);
        Gauge.builder("warhost.greeting.clients", () -> sumOf(Tally::awaitingHello))
                .description("WebSockets that have yet to say hello")
                .register(registry);
        Gauge.builder("warhost.client.backlog", () -> sumOf(Tally::backlogBytes))
                .baseUnit("bytes")
                .description("Frames that wait for their clients to take them")
                .register(registry);
        Gauge.builder("warhost.socket.memory", PooledByteBufAllocator.DEFAULT.metric()::usedDirectMemory)
                .baseUnit("bytes")
                .description("Direct memory in the pool of buffers for sockets")
                .register(registry);
        // A series that starts at 0 shows its first step in a rate.
        EnumSet.range(ErrorCode.BAD_MESSAGE, ErrorCode.STORAGE_FAILED).forEach(code -> errors(code.code()));
    }

    void sent(int bytes) {
        sentBytes.increment(bytes);
    }

    void stopped() {
        stalls.increment();
        stoppedClients.incrementAndGet();
    }

    void noLongerStopped() {
        stoppedClients.decrementAndGet();
    }

    void error(ServerMessage.Fault fault) {
        errors(fault.code()).increment();
    }

    void polled(EventLoop loop, Tally tally) {
        tallies.put(loop, tally);
    }

    private long sumOf(ToLongFunction<Tally> figure) {
        return tallies.values().stream().mapToLong(figure).sum();
    }

    private Counter errors(String code) {
        return Counter.builder("warhost.client.errors")
                .tag("code", code)
                .description("Error messages sent to clients: refusals, and the reasons for closes")
                .register(registry);
    }
}
