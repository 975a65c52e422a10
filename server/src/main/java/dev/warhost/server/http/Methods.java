package dev.warhost.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.List;
import java.util.Map;

/** The check of a request's method. */
final class Methods {
    private Methods() {}

    /** @param allowed as the header {@code Allow} lists them */
    static void require(HttpRequest head, String allowed) {
        if (!List.of(allowed.split(", ")).contains(head.method().name())) {
            throw new HttpProblem(
                    HttpResponseStatus.METHOD_NOT_ALLOWED,
                    "this route takes only " + allowed,
                    Map.of(HttpHeaderNames.ALLOW, allowed));
        }
    }
}
