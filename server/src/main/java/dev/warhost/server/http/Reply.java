package dev.warhost.server.http;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.storage.Download;
import io.netty.buffer.Unpooled;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.DefaultHttpHeaders;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpVersion;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** An HTTP response, apart from the connection that will carry it. Any thread may build one. */
public final class Reply {
    /** A reply on its way from one server to another. That of a recording has its length, and none of its bytes. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    public record Packed(int status, Map<String, String> headers, byte[] body) {
        public Reply unpack() {
            Reply reply = new Reply(HttpResponseStatus.valueOf(status), body);
            headers.forEach(reply::with);
            return reply;
        }

        public long contentLength() {
            return Long.parseLong(requireNonNull(headers.get(HttpHeaderNames.CONTENT_LENGTH.toString())));
        }
    }

    final HttpResponseStatus status;

    private final HttpHeaders headers = new DefaultHttpHeaders();
    private final byte[] body;
    private @Nullable Download download;

    private Reply(HttpResponseStatus status, byte[] body) {
        this.status = status;
        this.body = body;
        headers.setInt(HttpHeaderNames.CONTENT_LENGTH, body.length)
                // Unless it says otherwise, an answer is either live or holds tickets.
                .set(HttpHeaderNames.CACHE_CONTROL, HttpHeaderValues.NO_STORE)
                .set("x-content-type-options", "nosniff");
    }

    static Reply noContent() {
        return new Reply(HttpResponseStatus.NO_CONTENT, new byte[0]);
    }

    /** It has no body, and its length is that of the copy which the caller holds. */
    static Reply notModified(int lengthBytes) {
        return new Reply(HttpResponseStatus.NOT_MODIFIED, new byte[0])
                .with(HttpHeaderNames.CONTENT_LENGTH, Integer.toString(lengthBytes));
    }

    static Reply bytes(byte[] body, String contentType) {
        return new Reply(HttpResponseStatus.OK, body).with(HttpHeaderNames.CONTENT_TYPE, contentType);
    }

    /** Its body is read as the caller takes it. */
    public static Reply recording(String battle, Download download) {
        Reply reply = bytes(new byte[0], "application/octet-stream")
                .with(HttpHeaderNames.CONTENT_LENGTH, Long.toString(download.bytes()))
                .with(HttpHeaderNames.CONTENT_DISPOSITION, "attachment; filename=\"" + battle + ".recording\"");
        reply.download = download;
        return reply;
    }

    static Reply text(String text) {
        return bytes(text.getBytes(StandardCharsets.UTF_8), "text/plain; charset=utf-8");
    }

    public static Reply json(HttpResponseStatus status, JsonNode body) {
        return new Reply(status, JsonMapper.shared().writeValueAsBytes(body))
                .with(HttpHeaderNames.CONTENT_TYPE, "application/json");
    }

    /** An error in the form of RFC 9457. */
    static Reply problem(HttpResponseStatus status, String detail) {
        ObjectNode body = JsonMapper.shared()
                .createObjectNode()
                .put("title", status.reasonPhrase())
                .put("status", status.code())
                .put("detail", detail);
        return json(status, body).with(HttpHeaderNames.CONTENT_TYPE, "application/problem+json");
    }

    /** A refusal that should not last. */
    public static Reply unavailable(String detail) {
        return HttpProblem.retryAfter(1, HttpResponseStatus.SERVICE_UNAVAILABLE, detail)
                .reply();
    }

    public boolean isUnavailable() {
        return status.equals(HttpResponseStatus.SERVICE_UNAVAILABLE);
    }

    public Packed pack() {
        return new Packed(
                status.code(),
                headers.entries().stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)),
                body);
    }

    Reply with(CharSequence header, String value) {
        headers.set(header, value);
        return this;
    }

    @Nullable
    Download download() {
        return download;
    }

    FullHttpResponse toResponse() {
        FullHttpResponse response =
                new DefaultFullHttpResponse(HttpVersion.HTTP_1_1, status, Unpooled.wrappedBuffer(body));
        response.headers().set(headers);
        return response;
    }
}
