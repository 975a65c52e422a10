package dev.warhost.server.hosting;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.ErrorCode;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Meter.MeterProvider;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.EnumSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Counts what clients and backends ask of battles. Any thread may call it. */
final class RequestMetrics {
    private static final String RESULT = "result";
    private static final String OK = "ok";

    private final MeterProvider<Counter> commands;
    private final MeterProvider<Counter> queries;
    private final MeterProvider<Counter> backendCommands;
    private final Counter signalsSent;
    private final Counter signalsDropped;

    RequestMetrics(MeterRegistry registry) {
        commands = Counter.builder("warhost.commands")
                .description("Commands answered, by result: ok, or the code of the refusal")
                .withRegistry(registry);
        queries = Counter.builder("warhost.queries")
                .description("Previews and reach queries answered, by result likewise")
                .withRegistry(registry);
        backendCommands = Counter.builder("warhost.backend.commands")
                .description("Well-formed commands from backends, by result: ok, conflict, busy or failed")
                .withRegistry(registry);
        signalsSent = Counter.builder("warhost.signals.sent")
                .description("Signals passed on, once for each recipient")
                .register(registry);
        signalsDropped = Counter.builder("warhost.signals.dropped")
                .description("Signals kept from a recipient that was not reading")
                .register(registry);
        // A series that starts at 0 shows its first step in a rate.
        Stream.of(commands, queries, backendCommands).forEach(counters -> counters.withTag(RESULT, OK));
        for (ErrorCode refusal : EnumSet.range(ErrorCode.STALE, ErrorCode.SIGNAL_LIMITED)) {
            Stream.of(commands, queries).forEach(counters -> counters.withTag(RESULT, refusal.code()));
        }
        commands.withTag(RESULT, ErrorCode.STORAGE_FAILED.code());
        for (CommandRefusal.Reason reason : CommandRefusal.Reason.values()) {
            backendCommands.withTag(RESULT, reason.label());
        }
    }

    void countResult(ServerMessage.Result result) {
        (result.query() == null ? commands : queries)
                .withTag(RESULT, result.error() == null ? OK : result.error().code())
                .increment();
    }

    void countBackendCommand(@Nullable Throwable failure) {
        backendCommands
                .withTag(
                        RESULT,
                        failure instanceof CommandRefusal refusal
                                ? refusal.reason().label()
                                : OK)
                .increment();
    }

    void countSignal(boolean delivered) {
        (delivered ? signalsSent : signalsDropped).increment();
    }
}
