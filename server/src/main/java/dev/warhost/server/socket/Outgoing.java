package dev.warhost.server.socket;

import dev.warhost.protocol.wire.Parts;
import io.netty.buffer.ByteBuf;
import java.util.concurrent.Future;

/** One or more messages that wait for the socket. */
sealed interface Outgoing {
    /** The size of the next message's payload. */
    int nextBytes();

    default boolean blocks() {
        return false;
    }

    /** No message, but a place that none may pass until what they tell of is in the log. */
    record Hold(Future<?> safe) implements Outgoing {
        @Override
        public int nextBytes() {
            return 0;
        }

        @Override
        public boolean blocks() {
            return !safe.isDone();
        }
    }

    /** A message that is never dropped. Its array may be shared, and is copied only when its turn comes. */
    final class Text implements Outgoing {
        final byte[] json;
        final boolean afterPicture;

        Text(byte[] json, boolean afterPicture) {
            this.json = json;
            this.afterPicture = afterPicture;
        }

        @Override
        public int nextBytes() {
            return json.length;
        }
    }

    /** The messages of one tick, ready for the wire. It must be taken to its end, or released. */
    final class Frame implements Outgoing {
        final int payloadBytes;
        final boolean reset;
        /** This is the reset that the outbox asked for. */
        final boolean requested;

        long queuedNs;

        private final ByteBuf messages;
        private int messagesLeft;

        Frame(Parts parts, boolean reset, boolean requested) {
            this.reset = reset;
            this.requested = requested;
            messagesLeft = parts.count();
            payloadBytes = parts.end(messagesLeft - 1);
            messages = Framing.allocate(payloadBytes + messagesLeft * Framing.MAX_HEADER_BYTES);
            int opcode = parts.binary() ? Framing.BINARY : Framing.TEXT;
            int start = 0;
            for (int part = 0; part < messagesLeft; part++) {
                int end = parts.end(part);
                Framing.append(messages, opcode, parts.bytes(), start, end - start);
                start = end;
            }
        }

        @Override
        public int nextBytes() {
            return Framing.payloadBytes(messages);
        }

        /** Hands over the next message. The last one, which is usually the only one, is the buffer itself. */
        ByteBuf take() {
            if (--messagesLeft == 0) {
                return messages;
            }
            int bytes = nextBytes();
            return messages.readRetainedSlice(Framing.headerBytes(bytes) + bytes);
        }

        boolean finished() {
            return messagesLeft == 0;
        }

        void release() {
            messages.release();
        }
    }
}
