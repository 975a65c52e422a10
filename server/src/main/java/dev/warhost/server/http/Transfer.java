package dev.warhost.server.http;

import dev.warhost.server.storage.Download;
import io.netty.buffer.Unpooled;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.DefaultHttpContent;
import io.netty.handler.codec.http.DefaultHttpResponse;
import io.netty.handler.codec.http.HttpObject;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.LastHttpContent;

/** Sends a file a slice at a time. The next is read, off the event loop, only once the socket has taken the last. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure ends up in the promise.
final class Transfer {
    private final ChannelHandlerContext context;
    private final Download download;
    private final Runnable onProgress;
    private final ChannelPromise done;

    private Transfer(ChannelHandlerContext context, Download download, Runnable onProgress) {
        this.context = context;
        this.download = download;
        this.onProgress = onProgress;
        done = context.newPromise();
    }

    /** Only the response's status and headers are used. */
    static ChannelFuture start(
            ChannelHandlerContext context, HttpResponse response, Download download, Runnable onProgress) {
        Transfer transfer = new Transfer(context, download, onProgress);
        transfer.send(new DefaultHttpResponse(response.protocolVersion(), response.status(), response.headers()), 0);
        return transfer.done;
    }

    private void send(HttpObject part, long nextOffset) {
        context.writeAndFlush(part).addListener(written -> {
            if (!written.isSuccess()) {
                done.setFailure(written.cause());
            } else if (nextOffset == download.bytes()) {
                context.writeAndFlush(LastHttpContent.EMPTY_LAST_CONTENT, done);
            } else {
                onProgress.run();
                sendSliceAt(nextOffset);
            }
        });
    }

    private void sendSliceAt(long offset) {
        download.sliceAt(offset)
                .whenCompleteAsync(
                        (slice, failure) -> {
                            if (failure == null) {
                                send(new DefaultHttpContent(Unpooled.wrappedBuffer(slice)), offset + slice.length);
                            } else {
                                done.setFailure(failure);
                            }
                        },
                        context.executor());
    }
}
