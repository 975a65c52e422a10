package dev.warhost.server.http;

import dev.warhost.server.access.AllowedOrigins;
import dev.warhost.server.access.ApiKey;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.access.Tls;
import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.limits.TrustedProxies;
import dev.warhost.server.limits.Turnstile;
import dev.warhost.server.socket.Sockets;
import io.micrometer.core.instrument.Counter;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.handler.codec.http.QueryStringDecoder;
import java.net.InetSocketAddress;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Decides from a request's head alone what it may do, so that no body is kept for a caller without the key. Any event
 * loop may call it.
 */
public final class Routes implements AutoCloseable {
    static final String WEB_SOCKET_PATH = "/ws";

    private static final int MAX_WAITING_READS = 1024;

    private static final Set<String> PROBES = Set.of("/healthz", "/readyz", "/metrics");

    /**
     * Who may call, and where they are sent.
     *
     * @param publicUrl null to go by each request's {@code Host}
     */
    public record Policy(
            ApiKey key,
            boolean metricsNeedKey,
            @Nullable Origin publicUrl,
            TrustedProxies proxies,
            AllowedOrigins origins) {}

    private final Policy policy;
    private final Host host;
    private final Library library;

    private final Sockets sockets;
    private final PrometheusMeterRegistry registry;
    private final Turnstile turnstile;
    private final LocalApi localApi;
    private final BattleRoutes battleRoutes;
    private final WebFiles webFiles = new WebFiles();
    /** Apart from the builders, so that a queue of large battles holds up no scrape and no status. */
    private final Workers readers;

    /** @param outerApi makes the API that callers get from that of this server alone */
    public Routes(
            Policy policy,
            Host host,
            UnaryOperator<BattleApi> outerApi,
            Library library,
            Tickets tickets,
            Sockets sockets,
            Limiter limiter,
            PrometheusMeterRegistry registry) {
        this.policy = policy;
        this.host = host;
        this.library = library;

        this.sockets = sockets;
        this.registry = registry;
        turnstile = new Turnstile(limiter, policy.proxies(), registry);
        readers = new Workers("read", 1, MAX_WAITING_READS, registry);
        localApi = new LocalApi(host, library, tickets, sockets, readers, registry);
        battleRoutes = new BattleRoutes(outerApi.apply(localApi), limiter);
    }

    /** Makes a new channel speak HTTP, until it asks for a WebSocket. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a close that fails.
    public void serve(Channel channel) {
        Turnstile.Pass pass =
                turnstile.enter(channel.remoteAddress() instanceof InetSocketAddress peer ? peer.getAddress() : null);
        if (pass == null) {
            channel.close();
            return;
        }
        channel.closeFuture().addListener(closed -> pass.leave());
        channel.pipeline().addLast(new HttpServerCodec(), new HttpConnection(this, sockets, pass));
    }

    @Override
    public void close() {
        localApi.close();
        readers.close();
    }

    /** Returns null for a WebSocket handshake. */
    @Nullable
    Action route(HttpRequest head, Channel channel) {
        String path = new QueryStringDecoder(head.uri()).rawPath();
        if (path.startsWith("/api/") || (path.equals("/metrics") && policy.metricsNeedKey())) {
            requireKey(head);
        }
        Action call = battleRoutes.route(path, head, origin(head, channel));
        if (call != null) {
            return call;
        }
        if (path.equals(WEB_SOCKET_PATH)) {
            requireHandshake(head);
            return null;
        }
        Action page = switch (path) {
            case "/" -> file("/index.html", head);
            case "/api/scenarios" -> onReader(this::scenarios);
            case "/healthz" -> atOnce(this::health);
            case "/readyz" -> atOnce(this::readiness);
            case "/metrics" -> onReader(this::scrape);
            default -> file(path, head);
        };
        Methods.require(head, "GET, HEAD");
        return page;
    }

    /** Whether a request is an operator's, and so is served even when there are too many connections. */
    static boolean isOperational(HttpRequest head) {
        String path = new QueryStringDecoder(head.uri()).rawPath();
        return path.startsWith("/api/") || PROBES.contains(path);
    }

    boolean allowsOrigin(HttpRequest handshake) {
        HttpHeaders headers = handshake.headers();
        return policy.origins().admits(headers.get(HttpHeaderNames.ORIGIN), headers.get(HttpHeaderNames.HOST));
    }

    void countError(HttpResponseStatus status) {
        Counter.builder("warhost.http.errors")
                .tag("status", Integer.toString(status.code()))
                .description("HTTP requests that were answered with an error")
                .register(registry)
                .increment();
    }

    private void requireKey(HttpRequest head) {
        String authorization = head.headers().get(HttpHeaderNames.AUTHORIZATION);
        if (authorization == null || !policy.key().isIn(authorization)) {
            throw new HttpProblem(
                    HttpResponseStatus.UNAUTHORIZED,
                    authorization == null
                            ? "this route needs the header \"Authorization: Bearer KEY\""
                            : "the Authorization header is not \"Bearer\" and this server's API key",
                    Map.of(HttpHeaderNames.WWW_AUTHENTICATE, "Bearer"));
        }
    }

    private static void requireHandshake(HttpRequest head) {
        Methods.require(head, "GET");
        if (!"13".equals(head.headers().get(HttpHeaderNames.SEC_WEBSOCKET_VERSION))) {
            throw new HttpProblem(
                    HttpResponseStatus.UPGRADE_REQUIRED,
                    "this route takes only a WebSocket handshake, of version 13",
                    Map.of(HttpHeaderNames.UPGRADE, "websocket", HttpHeaderNames.SEC_WEBSOCKET_VERSION, "13"));
        }
    }

    private static Action atOnce(Supplier<Reply> answer) {
        return body -> CompletableFuture.completedFuture(answer.get());
    }

    private Action onReader(Supplier<Reply> answer) {
        return body -> CompletableFuture.supplyAsync(answer, readers);
    }

    private Action file(String path, HttpRequest head) {
        if (!WebFiles.mayHave(path)) {
            throw new HttpProblem(HttpResponseStatus.NOT_FOUND, "there is no route " + path);
        }
        String ifNoneMatch = head.headers().get(HttpHeaderNames.IF_NONE_MATCH, "");
        return onReader(() -> webFiles.reply(path, ifNoneMatch));
    }

    private Origin origin(HttpRequest head, Channel channel) {
        boolean secure = Tls.protects(channel);
        return Optional.ofNullable(policy.publicUrl())
                .or(() -> Origin.fromHostHeader(head.headers().get(HttpHeaderNames.HOST), secure))
                .orElseGet(() -> Origin.of((InetSocketAddress) channel.localAddress(), secure));
    }

    private Reply readiness() {
        Optional<String> unready =
                sockets.shuttingDown() ? Optional.of("the server is shutting down") : host.storageTrouble();
        return unready.isPresent() ? Reply.problem(HttpResponseStatus.SERVICE_UNAVAILABLE, unready.get()) : health();
    }

    private Reply health() {
        return host.trouble()
                .map(trouble -> Reply.problem(HttpResponseStatus.SERVICE_UNAVAILABLE, trouble))
                .orElseGet(() -> Reply.text("ok\n"));
    }

    private Reply scrape() {
        return Reply.text(registry.scrape())
                .with(HttpHeaderNames.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8");
    }

    private Reply scenarios() {
        return Reply.json(HttpResponseStatus.OK, BattleJson.scenarios(library.names()));
    }
}
