package dev.warhost.protocol.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.wire.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import org.jspecify.annotations.Nullable;

/**
 * One socket, from its hello to its end: joins the pieces of messages, acknowledges them, and notices silence. It
 * calls its owner, and its owner calls it, only with the owner's lock held. Once closed it calls no more.
 */
final class Connection implements WebSocket.Listener {
    /** The server sends at least a heartbeat every second and holds a hello for at most 5, so this means a dead link. */
    static final Duration SILENCE = Duration.ofSeconds(10);

    static final Duration ACK_DELAY = Duration.ofMillis(250);

    private static final Duration CLOSE_GRACE = Duration.ofSeconds(1);

    interface Owner {
        void received(String text, int bytes);

        void received(ByteBuffer binary);

        void lost(IOException cause);
    }

    private final Network network;
    private final Object lock;
    private final Owner owner;
    private final Outbox outbox = new Outbox();
    private final StringBuilder text = new StringBuilder();
    private final ByteArrayOutputStream binary = new ByteArrayOutputStream();
    private final int ackAtBytes;

    private @Nullable WebSocket socket;
    private boolean closed;
    private boolean heard;
    private long messages;
    private int unacknowledgedBytes;
    private boolean ackScheduled;

    Connection(Network network, Object lock, Owner owner, Hello hello) {
        this.network = network;
        this.lock = lock;
        this.owner = owner;
        // The server stops when its next message might not fit, so the last 16 KiB of the window cannot be counted on.
        ackAtBytes = (hello.window() - Limits.MAX_SERVER_MESSAGE_BYTES) / 4;
        outbox.send(hello);
    }

    void open(URI url) {
        var unused = network.open(url, this).whenComplete((opened, failure) -> {
            if (failure != null) {
                Throwable cause = failure instanceof CompletionException wrapper ? wrapper.getCause() : failure;
                lose(new IOException("cannot connect to " + url + ": " + cause, cause));
            }
        });
    }

    void send(ClientMessage message) {
        outbox.send(message);
    }

    void close() {
        if (!closed && socket != null) {
            var unused = socket.sendClose(WebSocket.NORMAL_CLOSURE, "");
            network.after(CLOSE_GRACE, socket::abort);
        }
        closed = true;
    }

    @Override
    public void onOpen(WebSocket opened) {
        synchronized (lock) {
            if (closed) {
                opened.abort();
                return;
            }
            socket = opened;
            outbox.resume(opened);
            network.after(SILENCE, this::checkSilence);
        }
        // Messages are applied as they come, and the window bounds what is on its way.
        opened.request(Long.MAX_VALUE);
    }

    @Override
    public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence piece, boolean last) {
        synchronized (lock) {
            if (admits(text.length() + piece.length())) {
                text.append(piece);
                if (last) {
                    String message = text.toString();
                    text.setLength(0);
                    int bytes = message.getBytes(UTF_8).length;
                    owner.received(message, bytes);
                    applied(bytes);
                }
            }
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onBinary(WebSocket from, ByteBuffer piece, boolean last) {
        synchronized (lock) {
            if (admits(binary.size() + piece.remaining())) {
                byte[] copy = new byte[piece.remaining()];
                piece.get(copy);
                binary.writeBytes(copy);
                if (last) {
                    byte[] message = binary.toByteArray();
                    binary.reset();
                    owner.received(ByteBuffer.wrap(message));
                    applied(message.length);
                }
            }
        }
        return null;
    }

    @Override
    public @Nullable CompletionStage<?> onClose(WebSocket from, int status, String reason) {
        lose(new IOException("the connection closed with status " + status));
        return null;
    }

    @Override
    public void onError(WebSocket from, Throwable error) {
        lose(new IOException("the connection failed: " + error, error));
    }

    private boolean admits(int messageSize) {
        heard = true;
        if (messageSize > Limits.MAX_SERVER_MESSAGE_BYTES) {
            lose(new IOException("the server sent a message of over " + Limits.MAX_SERVER_MESSAGE_BYTES + " bytes"));
        }
        return !closed;
    }

    /** Each ack costs both ends a system call, so they go by the batch: at once if large, else a little later. */
    private void applied(int bytes) {
        messages++;
        unacknowledgedBytes += bytes;
        if (unacknowledgedBytes >= ackAtBytes) {
            acknowledge();
        } else if (!ackScheduled) {
            ackScheduled = true;
            network.after(ACK_DELAY, () -> {
                synchronized (lock) {
                    ackScheduled = false;
                    acknowledge();
                }
            });
        }
    }

    private void acknowledge() {
        if (!closed && unacknowledgedBytes > 0) {
            unacknowledgedBytes = 0;
            outbox.send(new Ack(messages));
        }
    }

    private void checkSilence() {
        synchronized (lock) {
            if (!heard) {
                lose(new IOException("the server has been silent for " + SILENCE.toSeconds() + " seconds"));
            } else if (!closed) {
                heard = false;
                network.after(SILENCE, this::checkSilence);
            }
        }
    }

    private void lose(IOException cause) {
        synchronized (lock) {
            if (!closed) {
                close();
                owner.lost(cause);
            }
        }
    }
}
