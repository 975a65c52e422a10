package dev.warhost.server.http;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where clients find the server: {@code http://host:port}, perhaps with the path that a proxy puts in front. */
public final class Origin {
    private static final Pattern HOST_HEADER =
            Pattern.compile("([\\w.-]{1,253}|\\[[\\p{XDigit}:.]{2,45}])(:\\d{1,5})?");

    private final String url;

    private Origin(String url) {
        this.url = url;
    }

    /** Reads a public URL, or throws IllegalArgumentException with a message for the operator. */
    public static Origin parse(String publicUrl) {
        String rule = "expected an address like https://play.example.com or http://10.0.0.5:8080";
        try {
            URI uri = new URI(publicUrl);
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            String authority = String.valueOf(uri.getRawAuthority());
            if (!scheme.matches("https?")
                    || uri.getRawAuthority() == null
                    || !HOST_HEADER.matcher(authority).matches()
                    || uri.getRawQuery() != null
                    || uri.getRawFragment() != null) {
                throw new IllegalArgumentException(rule);
            }
            return new Origin(scheme + "://" + authority + uri.getRawPath().replaceFirst("/+$", ""));
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(rule, e);
        }
    }

    /** Nobody can connect to the wildcard address, so loopback stands in for it. */
    public static Origin of(InetSocketAddress bound, boolean secure) {
        InetAddress address =
                bound.getAddress().isAnyLocalAddress() ? InetAddress.getLoopbackAddress() : bound.getAddress();
        return new Origin(
                scheme(secure) + NetUtil.toSocketAddressString(NetUtil.toAddressString(address), bound.getPort()));
    }

    /** Of what {@link #url} gave. */
    static Origin known(String url) {
        return new Origin(url);
    }

    static Optional<Origin> fromHostHeader(@Nullable String host, boolean secure) {
        return Optional.ofNullable(host)
                .filter(HOST_HEADER.asMatchPredicate())
                .map(valid -> new Origin(scheme(secure) + valid));
    }

    public String url() {
        return url;
    }

    public String webSocketUrl() {
        return "ws" + url.substring("http".length()) + Routes.WEB_SOCKET_PATH;
    }

    private static String scheme(boolean secure) {
        return secure ? "https://" : "http://";
    }
}
