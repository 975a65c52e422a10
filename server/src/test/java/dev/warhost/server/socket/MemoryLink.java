package dev.warhost.server.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Parts;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Link.Flow;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;

/** A link with the real {@link Outbox} and no socket. The test is the client, the network and the clock. */
public final class MemoryLink implements Link {
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Message(boolean binary, byte[] payload) {
        public String text() {
            return new String(payload, StandardCharsets.UTF_8);
        }
    }

    public final Outbox outbox;
    /** Stands for {@code Session.drained}. */
    public Runnable onDrained = () -> {};

    public Runnable onUnblocked = () -> {};

    /** Runs within each tick that serves this link, so a test can make that tick fail. */
    public Runnable onServed = () -> {};

    /** Runs at each hand-over to this link, so a test can make the tick thread take time. */
    public Runnable onDeliver = () -> {};

    public List<String> fallbacks;
    public int stops;
    public int drains;
    public ServerMessage.Fault fault;

    private final List<Message> unread = new ArrayList<>();
    private long roomBytes = Long.MAX_VALUE;
    private long nowNs;

    public MemoryLink(int windowBytes) {
        outbox = new Outbox(new Wire(), windowBytes);
    }

    /** The messages written since the last call. */
    public List<Message> read() {
        List<Message> messages = List.copyOf(unread);
        unread.clear();
        return messages;
    }

    /** The socket stays writable until it has taken this many more bytes: 0 stalls it. */
    public void allow(long bytes) {
        roomBytes = bytes;
        outbox.resume(nowNs);
    }

    public boolean ack(long received) {
        return outbox.acknowledge(received, nowNs);
    }

    public void advance(Duration time) {
        nowNs += time.toNanos();
        outbox.resume(nowNs);
    }

    public boolean tooSlow() {
        return outbox.tooSlow(nowNs);
    }

    @Override
    public Flow flow() {
        onServed.run();
        return outbox.flow();
    }

    @Override
    public boolean caughtUp() {
        return outbox.caughtUp();
    }

    @Override
    public void sendFrame(Parts frame, boolean reset) {
        outbox.sendFrame(frame, reset);
    }

    @Override
    public void send(byte[] text) {
        outbox.send(text);
    }

    @Override
    public void sendAfterPicture(byte[] text) {
        outbox.sendAfterPicture(text);
    }

    @Override
    public void sendAhead(byte[] text) {
        outbox.overtake(text);
        deliver();
    }

    @Override
    public List<String> fallbacks() {
        return fallbacks;
    }

    @Override
    public void holdUntil(CompletableFuture<?> safe) {
        outbox.holdUntil(safe, () -> outbox.deliver(nowNs));
    }

    @Override
    public void close(ServerMessage.Fault reason) {
        fault = reason;
        deliver();
        outbox.close();
    }

    @Override
    public Executor executor() {
        return Runnable::run;
    }

    @Override
    public void deliver() {
        onDeliver.run();
        outbox.deliver(nowNs);
    }

    private final class Wire implements Outbox.Sink {
        @Override
        public boolean writable() {
            return roomBytes > 0;
        }

        @Override
        public void write(ByteBuf message, int payloadBytes) {
            boolean binary = (message.readByte() & 0x0f) == Framing.BINARY;
            int length = message.readByte();
            assertThat(length == 126 ? message.readUnsignedShort() : length)
                    .isEqualTo(payloadBytes)
                    .isEqualTo(message.readableBytes());
            unread.add(new Message(binary, ByteBufUtil.getBytes(message)));
            message.release();
            roomBytes -= payloadBytes;
        }

        @Override
        public void stopped() {
            stops++;
        }

        @Override
        public void drained() {
            drains++;
            onDrained.run();
        }

        @Override
        public void unblocked() {
            onUnblocked.run();
        }
    }
}
