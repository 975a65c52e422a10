package dev.warhost.server.notices;

import dev.warhost.server.access.NoticeKey;
import java.net.URI;
import java.net.URISyntaxException;

/** Where notices go, and what signs them. */
public record NoticeTarget(URI url, NoticeKey key) {
    /** Throws IllegalArgumentException with a message for the operator. It leaves out the URL, which may hold a token. */
    public static URI parseUrl(String text) {
        String rule =
                "expected an address like https://game.example.com/notices, with no user or password, and no _ in the host";
        try {
            URI url = new URI(text.strip());
            if (!String.valueOf(url.getScheme()).matches("(?i)https?")
                    || url.getHost() == null
                    || url.getPort() > Character.MAX_VALUE
                    || url.getRawUserInfo() != null) {
                throw new IllegalArgumentException(rule);
            }
            return url;
        } catch (URISyntaxException e) {
            throw new IllegalArgumentException(rule);
        }
    }

    /** Leaves out the path and the query. */
    @Override
    public String toString() {
        return url.getScheme() + "://" + url.getAuthority();
    }
}
