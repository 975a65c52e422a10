package dev.warhost.server.http;

import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What a request says that its body is. */
enum BodyType {
    JSON,
    YAML,
    OTHER;

    private static final Pattern YAML_TYPES = Pattern.compile("(application|text)/(x-)?yaml");

    /** With what curl and fetch send when they are told nothing. */
    private static final Set<String> JSON_TYPES =
            Set.of("application/json", "application/x-www-form-urlencoded", "text/plain", "");

    /** Refuses a compressed body. */
    static BodyType of(HttpHeaders headers) {
        if (!headers.get(HttpHeaderNames.CONTENT_ENCODING, "identity").equalsIgnoreCase("identity")) {
            throw new HttpProblem(
                    HttpResponseStatus.UNSUPPORTED_MEDIA_TYPE, "send the body without a Content-Encoding");
        }
        String type = headers.get(HttpHeaderNames.CONTENT_TYPE, "")
                .split(";", 2)[0]
                .strip()
                .toLowerCase(Locale.ROOT);
        if (JSON_TYPES.contains(type)) {
            return JSON;
        }
        return YAML_TYPES.matcher(type).matches() ? YAML : OTHER;
    }
}
