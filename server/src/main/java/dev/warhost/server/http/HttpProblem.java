package dev.warhost.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Map;

/** A request is refused. The detail names the cause, and is meant for whoever sent it. */
final class HttpProblem extends RuntimeException {
    private final HttpResponseStatus status;
    private final String detail;
    private final Map<CharSequence, String> headers;

    HttpProblem(HttpResponseStatus status, String detail) {
        this(status, detail, Map.of());
    }

    HttpProblem(HttpResponseStatus status, String detail, Map<CharSequence, String> headers) {
        super(detail, null, false, false);
        this.status = status;
        this.detail = detail;
        this.headers = headers;
    }

    /** A refusal that may not last. */
    static HttpProblem retryAfter(int seconds, HttpResponseStatus status, String detail) {
        return new HttpProblem(status, detail, Map.of(HttpHeaderNames.RETRY_AFTER, Integer.toString(seconds)));
    }

    Reply reply() {
        Reply reply = Reply.problem(status, detail);
        headers.forEach(reply::with);
        return reply;
    }
}
