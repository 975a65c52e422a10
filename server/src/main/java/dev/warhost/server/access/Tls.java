package dev.warhost.server.access;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.handler.ssl.SslHandler;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.nio.file.Path;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts TLS on new connections, and takes up a renewed certificate without a restart. Any event loop may call it. */
public final class Tls implements AutoCloseable {
    private static final Duration RENEWAL_CHECK = Duration.ofMinutes(1);
    private static final Logger LOG = LoggerFactory.getLogger(Tls.class);

    /** Both are PEM, and may be one file. The server's own certificate comes first. */
    public record Files(Path chain, Path key) {}

    private record Identity(Pem chain, Pem key, SslContext context, Instant expiry) {}

    private final Files files;
    private final Counter failedHandshakes;
    private final ScheduledExecutorService renewer;
    private volatile Identity identity;

    /** @throws SecretException if the files cannot be used */
    @SuppressWarnings("FutureReturnValueIgnored") // It runs until the close.
    public Tls(Files files, MeterRegistry registry) {
        this.files = files;
        identity = identity(Pem.read(files.chain()), Pem.read(files.key()));
        failedHandshakes = Counter.builder("warhost.tls.failed.handshakes")
                .description("Connections that ended before their TLS handshake was complete")
                .register(registry);
        Gauge.builder("warhost.tls.expiry.timestamp", () -> identity.expiry().getEpochSecond())
                .baseUnit("seconds")
                .description("When the certificate in use expires")
                .register(registry);
        renewer = Executors.newSingleThreadScheduledExecutor(new DefaultThreadFactory("warhost-tls", true));
        long periodMs = RENEWAL_CHECK.toMillis();
        renewer.scheduleWithFixedDelay(this::renew, periodMs, periodMs, TimeUnit.MILLISECONDS);
    }

    public static boolean protects(Channel channel) {
        return channel.pipeline().get(SslHandler.class) != null;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The listener is all that is wanted.
    public void protect(Channel channel) {
        SslHandler handler = identity.context().newHandler(channel.alloc());
        handler.handshakeFuture().addListener(handshake -> failedHandshakes.increment(handshake.isSuccess() ? 0 : 1));
        channel.pipeline().addFirst(handler);
    }

    @Override
    public void close() {
        renewer.shutdownNow();
    }

    void renew() {
        try {
            Pem chain = Pem.read(files.chain());
            Pem key = Pem.read(files.key());
            if (!chain.equals(identity.chain()) || !key.equals(identity.key())) {
                identity = identity(chain, key);
                LOG.info("New connections get the renewed certificate, which lasts until {}", identity.expiry());
            }
        } catch (SecretException e) {
            LOG.warn("The former certificate stays in use: {}", e.getMessage());
        }
    }

    private static Identity identity(Pem chain, Pem key) {
        List<X509Certificate> certificates = chain.chain();
        X509Certificate own = certificates.get(0);
        Instant expiry = own.getNotAfter().toInstant();
        if (expiry.isBefore(Instant.now())) {
            LOG.warn("The certificate in {} expired at {}, so clients will refuse it", chain, expiry);
        }
        try {
            SslContext context = SslContextBuilder.forServer(key.keyFor(own.getPublicKey()), certificates)
                    .build();
            return new Identity(chain, key, context, expiry);
        } catch (SSLException e) {
            throw new SecretException("cannot use the certificates in " + chain + ": " + e.getCause(), e);
        }
    }
}
