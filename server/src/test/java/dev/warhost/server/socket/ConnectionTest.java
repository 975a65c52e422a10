package dev.warhost.server.socket;

import static dev.warhost.server.socket.RawFrames.BINARY;
import static dev.warhost.server.socket.RawFrames.CLOSE;
import static dev.warhost.server.socket.RawFrames.FINAL;
import static dev.warhost.server.socket.RawFrames.PING;
import static dev.warhost.server.socket.RawFrames.TEXT;
import static dev.warhost.server.socket.RawFrames.frame;
import static dev.warhost.server.socket.RawFrames.hello;
import static dev.warhost.server.socket.RawFrames.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.protocol.wire.Limits;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.Limiter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOutboundHandlerAdapter;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpServerCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectionTest {
    private static final String CAMERA = "{'type':'camera','x':1,'y':2,'width':64,'height':4}";
    private static final int BURST = 400;
    private static final Tickets TICKETS = new Tickets("s".repeat(32), InstantSource.fixed(Instant.EPOCH));

    private final FakeHost host = new FakeHost();
    private final String battle = host.add("Ford").id();
    private final String ticket = TICKETS.forSeat(battle, "ann", "red");
    private final MeterRegistry registry = new SimpleMeterRegistry();
    private final FakeDirectory directory = new FakeDirectory();
    private final Sockets sockets = new Sockets(
            host,
            directory,
            TICKETS,
            new Limiter(
                    LimitSettings.DEFAULTS
                            .with(Limit.CAMERA, 64)
                            .with(Limit.QUERY_RATE, 5)
                            .with(Limit.ORDER_UNITS, 2),
                    registry),
            registry);
    private final EmbeddedChannel channel = new EmbeddedChannel();
    private FakeHost.Guest guest;

    @BeforeEach
    void shakeHands() {
        channel.freezeTime();
        channel.pipeline().addLast(new HttpServerCodec(), new ChannelInboundHandlerAdapter() {
            private HttpRequest head;

            @Override
            public void channelRead(ChannelHandlerContext context, Object part) {
                if (part instanceof HttpRequest request) {
                    head = request;
                } else {
                    sockets.upgrade(context, head);
                }
            }
        });
        send(RawFrames.HANDSHAKE.getBytes(StandardCharsets.UTF_8));
        assertThat(new String(written(), StandardCharsets.UTF_8))
                .startsWith("HTTP/1.1 101")
                .doesNotContain("deflate");
    }

    @AfterEach
    void close() {
        channel.finishAndReleaseAll();
    }

    @Test
    void onlyTheDecoderAndTheConnectionStayInThePipeline() {
        assertThat(channel.pipeline().toMap()).containsOnlyKeys("wsdecoder", "connection");
    }

    @Test
    void messagesReachTheSessionInAnyFraming() {
        join("");
        send(text(CAMERA), frame(FINAL | BINARY, "{'seq':1.0,'type':'ready'}\0"));
        send(
                frame(TEXT, "{'type':"),
                frame(FINAL | PING, "hi"),
                frame(0, "'ready',"),
                frame(FINAL, "'seq':2}"),
                text(CAMERA));
        assertThat(guest.seat).isEqualTo("ann");
        assertThat(guest.told)
                .containsExactly(new Camera(1, 2, 64, 4), new Ready(1), new Ready(2), new Camera(1, 2, 64, 4));
        assertThat(received()).containsExactly("pong hi");
    }

    @Test
    void aSpectatorJoinsWithNoSeat() {
        send(hello(TICKETS.forSpectator(battle), ""));
        assertThat(host.guests.remove().seat).isNull();
    }

    static Stream<Object[]> refusedHellos() {
        String good = TICKETS.forSeat("b1", "ann", "red");
        return Stream.of(
                new Object[] {text(CAMERA), "bad-hello"},
                new Object[] {text("{"), "bad-hello"},
                new Object[] {text("{'type':'hello','protocol':2}"), "bad-protocol"},
                new Object[] {hello(good, ",'camera':{'x':0,'y':0,'width':1,'height':64.5}"), "bad-hello"},
                new Object[] {hello("junk", ""), "bad-ticket"},
                new Object[] {hello(TICKETS.forSeat("b1", "cy", "red"), ""), "bad-ticket"},
                new Object[] {hello(TICKETS.forSeat("b1", "ann", "blue"), ""), "bad-ticket"},
                new Object[] {hello(TICKETS.forSeat("b2", "ann", "red"), ""), "no-battle"});
    }

    @ParameterizedTest
    @MethodSource("refusedHellos")
    void aRefusedHelloEndsTheConnection(byte[] first, String code) {
        send(first, hello(ticket, ""));
        assertClosedWith(code + " false");
        assertThat(host.guests).isEmpty();
        assertThat(registry.get("warhost.client.errors")
                        .tag("code", code)
                        .counter()
                        .count())
                .isOne();
    }

    @Test
    void helloMustComeWithinTenSeconds() {
        pass(9_800);
        assertThat(received()).isEmpty();
        pass(200);
        assertClosedWith("hello-timeout true");
    }

    @ParameterizedTest(name = "known at once: {0}")
    @ValueSource(booleans = {true, false})
    void aHelloForAnotherServersBattleIsRedirected(boolean atOnce) {
        helloFinds(atOnce, search -> search.complete(Optional.of("ws://b/ws")));
        byte[] answer = written();
        assertThat(answer).asString().contains("\"url\":\"ws://b/ws\"");
        assertThat(frames(answer)).containsExactly("redirect", "error redirected true", "close 1008");
        assertThat(directory.sought).containsExactly(battle);
        assertThat(host.guests).isEmpty();
    }

    @ParameterizedTest(name = "known at once: {0}")
    @ValueSource(booleans = {true, false})
    void aHelloForABattleBetweenTwoServersIsToldToTryAgain(boolean atOnce) {
        helloFinds(atOnce, search -> search.completeExceptionally(new TimeoutException()));
        assertClosedWith("battle-moving true");
        assertThat(host.guests).isEmpty();
    }

    @Test
    void whatFollowsAHeldHelloIsObeyedInOrder() {
        holdHello();
        send(text("{'type':'ready','seq':1}"), text(CAMERA), text("{"), text("{'type':'ready','seq':2}"));
        assertThat(host.guests).isEmpty();

        directory.search.complete(Optional.empty());
        send(text("{'type':'ready','seq':3}"));
        channel.runPendingTasks();
        send(text("{'type':'ready','seq':4}"));

        assertThat(host.guests.remove().told)
                .containsExactly(new Ready(1), new Camera(1, 2, 64, 4), new Ready(2), new Ready(3), new Ready(4));
        assertThat(received()).containsExactly("error bad-message");
    }

    @Test
    void aHeldHelloIsNotLate() {
        pass(9_000);
        holdHello();
        pass(5_000);
        assertThat(received()).isEmpty();
        directory.search.complete(Optional.empty());
        channel.runPendingTasks();
        assertThat(host.guests).hasSize(1);
    }

    @ParameterizedTest(name = "politely: {0}")
    @ValueSource(booleans = {true, false})
    void aClientThatLeavesWhileItsHelloIsHeldTakesNoSeat(boolean politely) {
        holdHello();
        if (politely) {
            send(frame(FINAL | CLOSE, ""));
        } else {
            channel.close().syncUninterruptibly();
        }
        directory.search.complete(Optional.empty());
        channel.runPendingTasks();
        assertThat(host.guests).isEmpty();
    }

    @Test
    void theRateBoundsWhatFollowsAHeldHello() {
        holdHello();
        repeat(BURST, text(CAMERA));
        assertClosedWith("rate-limited true");
    }

    @Test
    void aBadTicketStartsNoSearch() {
        send(hello("junk", ""));
        assertClosedWith("bad-ticket false");
        assertThat(directory.sought).isEmpty();
    }

    @Test
    void aBattleLearnsTheFallbacksFromItsLink() {
        join("");
        assertThat(guest.link.fallbacks()).containsExactly("ws://c/ws");
    }

    @Test
    void anAnswerSentAheadOvertakesAHeldOne() {
        join("");
        CompletableFuture<Boolean> safe = new CompletableFuture<>();
        guest.link.holdUntil(safe);
        guest.link.send("held".getBytes(StandardCharsets.UTF_8));
        guest.link.sendAhead("refusal".getBytes(StandardCharsets.UTF_8));
        channel.runPendingTasks();
        assertThat(received()).containsExactly("refusal");
        safe.complete(true);
        channel.runPendingTasks();
        assertThat(received()).containsExactly("held");
    }

    @Test
    void aFaultyMessageGetsAnErrorAndTheConnectionStays() {
        join("");
        send(text("{'type':"), text(CAMERA.replace("64", "65")), hello(ticket, ""), text("{'type':'hello'}"));
        send(ack(4), ack(5), text(CAMERA));
        assertThat(received())
                .containsExactly(
                        "error bad-message",
                        "error bad-camera",
                        "error bad-message",
                        "error bad-message",
                        "error bad-message");
        assertThat(guest.told).hasSize(1);
        assertThat(channel.isOpen()).isTrue();
    }

    @Test
    void theLargestMessagePassesAndOneMoreByteDoesNot() {
        join("");
        String largest = CAMERA + " ".repeat(Limits.MAX_CLIENT_MESSAGE_BYTES - CAMERA.length());
        send(text(largest), frame(TEXT, largest), frame(FINAL, ""));
        assertThat(guest.told).hasSize(2);
        send(frame(TEXT, largest), frame(FINAL, " "));
        assertClosedWith("too-large false");
    }

    @Test
    void anOversizedFrameIsRefusedByItsHeader() {
        send(Arrays.copyOf(text(" ".repeat(Limits.MAX_CLIENT_MESSAGE_BYTES + 1)), 14));
        assertClosedWith("too-large false");
    }

    @ParameterizedTest
    @ValueSource(strings = {"810141", "838000000000", "808000000000", "c18000000000"})
    void anInvalidFrameGetsAnErrorBeforeTheClose(String hex) {
        join("");
        send(HexFormat.of().parseHex(hex));
        assertClosedWith("bad-message false");
        assertThat(guest.told).containsExactly("left");
    }

    @Test
    void theRateIsTwoHundredASecondAfterABurstOfFourHundred() {
        join("");
        repeat(399, text(CAMERA));
        pass(500);
        repeat(49, text(CAMERA + " ".repeat(2048)));
        repeat(2, frame(FINAL | PING, "a"));
        assertThat(received()).containsExactly("pong a", "pong a");
        send(text(CAMERA));
        assertClosedWith("rate-limited true");
    }

    @Test
    void emptyFragmentsCannotGoOnForEver() {
        send(frame(TEXT, ""));
        repeat(8 * BURST, frame(0, ""));
        assertClosedWith("rate-limited true");
    }

    @Test
    void acksAreFreeOnlyWhileTheyAdvance() {
        join(",'window':16384");
        byte[] terrain = new byte[16_384];
        IntStream.range(0, 600).forEach(i -> guest.link.send(terrain));
        guest.link.deliver();
        for (int count = 1; count <= 600; count++) {
            assertThat(received()).hasSize(1);
            send(ack(count));
        }
        assertThat(registry.get("warhost.sent").counter().count()).isEqualTo(600 * 16_384);
        repeat(BURST, ack(600));
        assertClosedWith("rate-limited true");
    }

    @Test
    void queriesOrdersAndNestingBeyondTheirLimitsAreRefusedAndCounted() {
        join("");
        repeat(11, text("{'type':'reach','seq':1,'unit':7}"));
        send(text("{'type':'order','seq':1,'action':'stop','units':[1,2,3]}"), text("{'a':" + "[".repeat(9)));

        assertThat(written()).asString().contains("query-limited", "order-too-large", "bad-message");
        assertThat(guest.told).hasSize(10);
        assertThat(List.of("query-rate", "order-units", "nesting"))
                .map(this::hits)
                .containsOnly(1.0);
    }

    @Test
    void aCameraThatJumpsAboutIsHeldBackAndEndsWhereItWantsToBe() {
        join("");
        for (int jump = 1; jump <= 20; jump++) {
            send(text("{'type':'camera','x':" + 100 * jump + ",'y':0,'width':64,'height':64}"));
        }
        assertThat(received()).containsOnly("error camera-limited");
        assertThat(guest.told).hasSize(16);
        assertThat(hits("camera-jumps")).isPositive();

        guest.told.clear();
        pass(1000);
        assertThat(guest.told).containsExactly(ClientMessage.Camera.of(2000, 0, 64, 64));
    }

    @Test
    void aFullCommandQueueIsRateLimited() {
        join("");
        guest.busy = true;
        send(text("{'type':'ready','seq':1}"));
        assertClosedWith("rate-limited true");
    }

    @Test
    void aHeartbeatFollowsEachSecondOfSilence() {
        join("");
        pass(800);
        deliver("a", 8);
        pass(800);
        assertThat(received()).containsExactly("a");
        pass(2_200);
        assertThat(received()).containsExactly("heartbeat", "heartbeat", "heartbeat");
    }

    @Test
    void aClientThatOnlyReadsIsKept() {
        join("");
        pass(Duration.ofMinutes(30).toMillis());
        assertThat(received()).containsOnly("heartbeat");
        assertThat(channel.isOpen()).isTrue();
    }

    @Test
    void nothingPilesUpOnAStalledSocket() {
        join("");
        setWritable(false);
        send(frame(FINAL | PING, "a"), frame(FINAL | PING, "b"), text("{"));
        pass(5_000);
        assertThat(received()).isEmpty();
        setWritable(true);
        assertThat(received()).containsExactly("pong b", "error bad-message");
    }

    @Test
    void catchingUpAfterAShortDelayIsToldToTheSession() {
        join("");
        setWritable(false);
        deliver("late", 64);
        assertThat(guest.unblockings).hasValue(0);
        setWritable(true);
        assertThat(guest.unblockings).hasValue(1);
    }

    @Test
    void aStallIsCountedAndItsEndIsToldToTheSession() {
        join("");
        setWritable(false);
        deliver("lost", 8192);
        pass(1_200);
        assertThat(registry.get("warhost.stopped.clients").gauge().value()).isOne();
        setWritable(true);
        assertThat(guest.told).containsExactly("drained");
        assertThat(registry.get("warhost.stopped.clients").gauge().value()).isZero();
        assertThat(registry.get("warhost.client.stalls").counter().count()).isOne();
    }

    @Test
    void aClientThatStaysStalledIsTooSlow() {
        join("");
        setWritable(false);
        deliver("lost", 8192);
        pass(Outbox.MAX_STALL_NS / 1_000_000 + Sockets.POLL_MS);
        assertClosedWith("too-slow true");
        assertThat(registry.get("warhost.stopped.clients").gauge().value()).isZero();
    }

    @Test
    void aBattleClosesAfterWhatItSent() {
        join("");
        guest.link.send("result".getBytes(StandardCharsets.UTF_8));
        guest.link.close(ErrorCode.REPLACED.closing("by another"));
        channel.runPendingTasks();
        assertThat(received()).containsExactly("result", "error replaced false", "close 1008");
        assertThat(guest.told).containsExactly("left");
    }

    @Test
    void aCloseIsForcedWhenThePeerDoesNotRead() {
        join("");
        channel.pipeline().addFirst(new ChannelOutboundHandlerAdapter() {
            @Override
            public void flush(ChannelHandlerContext context) {}
        });
        CompletableFuture<Void> done = sockets.shutDown();
        pass(LingeringClose.LIMIT.toMillis() - Sockets.POLL_MS);
        send(text(CAMERA));
        assertThat(guest.told).containsExactly("left");
        assertThat(done).isNotDone();
        pass(2 * Sockets.POLL_MS);
        assertThat(done).isCompleted();
    }

    @Test
    void aClientsCloseIsAnswered() {
        join("");
        send(frame(FINAL | CLOSE, ""));
        assertThat(received()).containsExactly("close");
        assertThat(guest.told).containsExactly("left");
    }

    private double hits(String limit) {
        return registry.get("warhost.limit.hits").tag("limit", limit).counter().count();
    }

    private void join(String moreFields) {
        send(hello(ticket, moreFields));
        guest = host.guests.remove();
    }

    private void holdHello() {
        directory.search = new CompletableFuture<>();
        send(hello(ticket, ""));
    }

    private void helloFinds(boolean atOnce, Consumer<CompletableFuture<Optional<String>>> finding) {
        if (atOnce) {
            directory.search = new CompletableFuture<>();
            finding.accept(directory.search);
            send(hello(ticket, ""));
        } else {
            holdHello();
            finding.accept(directory.search);
        }
        channel.runPendingTasks();
    }

    private void deliver(String label, int bytes) {
        guest.link.sendFrame(TextParts.of(label, 1, bytes), false);
        guest.link.deliver();
    }

    private static byte[] ack(int received) {
        return text("{'type':'ack','received':" + received + "}");
    }

    private void send(byte[]... frames) {
        channel.writeInbound(Unpooled.wrappedBuffer(frames));
    }

    private void repeat(int times, byte[] frame) {
        send(Collections.nCopies(times, frame).toArray(byte[][]::new));
    }

    private void pass(long totalMs) {
        for (long leftMs = totalMs; leftMs > 0; leftMs -= Sockets.POLL_MS) {
            channel.advanceTimeBy(Math.min(leftMs, Sockets.POLL_MS), TimeUnit.MILLISECONDS);
            channel.runPendingTasks();
        }
    }

    private void setWritable(boolean writable) {
        channel.unsafe().outboundBuffer().setUserDefinedWritability(1, writable);
        channel.runPendingTasks();
    }

    private void assertClosedWith(String codeAndRetry) {
        assertThat(received()).containsExactly("error " + codeAndRetry, "close 1008");
        assertThat(channel.isOpen()).isFalse();
    }

    private List<String> received() {
        return frames(written());
    }

    private static List<String> frames(byte[] bytes) {
        ByteArrayInputStream in = new ByteArrayInputStream(bytes);
        List<String> frames = new ArrayList<>();
        try {
            while (in.available() > 0) {
                frames.add(RawFrames.read(in));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return frames;
    }

    private byte[] written() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        for (ByteBuf next = channel.readOutbound(); next != null; next = channel.readOutbound()) {
            out.writeBytes(ByteBufUtil.getBytes(next));
            next.release();
        }
        return out.toByteArray();
    }

    private static final class FakeDirectory implements Directory {
        final List<String> sought = new ArrayList<>();
        CompletableFuture<Optional<String>> search = CompletableFuture.completedFuture(Optional.empty());

        @Override
        public CompletableFuture<Optional<String>> redirect(String battle) {
            sought.add(battle);
            return search;
        }

        @Override
        public List<String> fallbacks() {
            return List.of("ws://c/ws");
        }
    }
}
