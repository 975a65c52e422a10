package dev.warhost.server.socket;

import dev.warhost.protocol.wire.ErrorCode;
import dev.warhost.server.limits.Limit;
import dev.warhost.server.limits.Limiter;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.http.websocketx.WebSocketFrame;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** Joins WebSocket frames into messages. The decoder has checked their order. */
final class Fragments {
    private final Limiter limiter;
    private @Nullable ByteArrayOutputStream earlier;

    Fragments(Limiter limiter) {
        this.limiter = limiter;
    }

    Refusal tooLarge() {
        return new Refusal(ErrorCode.TOO_LARGE, limiter.hit(Limit.MESSAGE_BYTES));
    }

    /** Returns the message that this frame completes, or null if more is to come. */
    byte @Nullable [] add(WebSocketFrame frame) throws Refusal {
        byte[] payload = ByteBufUtil.getBytes(frame.content());
        if (earlier == null && frame.isFinalFragment()) {
            return payload;
        }
        ByteArrayOutputStream message = earlier != null ? earlier : new ByteArrayOutputStream();
        if (message.size() + payload.length > limiter.get(Limit.MESSAGE_BYTES)) {
            throw tooLarge();
        }
        message.writeBytes(payload);
        earlier = frame.isFinalFragment() ? null : message;
        return frame.isFinalFragment() ? message.toByteArray() : null;
    }
}
