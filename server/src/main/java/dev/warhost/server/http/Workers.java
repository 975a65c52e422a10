package dev.warhost.server.http;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** A few threads, with a bounded queue, for work that an event loop must not do. */
final class Workers implements Executor, AutoCloseable {
    private final ThreadPoolExecutor pool;

    Workers(String name, int threads, int queueLength, MeterRegistry registry) {
        pool = new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(queueLength),
                new DefaultThreadFactory("warhost-" + name, true));
        Gauge.builder("warhost.waiting.requests", pool.getQueue()::size)
                .description("HTTP requests that wait for a worker")
                .tag("queue", name)
                .register(registry);
    }

    @Override
    public void execute(Runnable work) {
        try {
            pool.execute(work);
        } catch (RejectedExecutionException e) {
            throw HttpProblem.retryAfter(
                    1,
                    HttpResponseStatus.SERVICE_UNAVAILABLE,
                    "too many requests like this one are waiting; try again shortly");
        }
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
