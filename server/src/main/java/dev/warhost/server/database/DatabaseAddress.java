package dev.warhost.server.database;

import java.net.URL;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;

/** Where the database is. The URL may hold a password too, so no message repeats it. */
public record DatabaseAddress(String url, @Nullable String password) {
    private static final Pattern URL = Pattern.compile("jdbc:postgresql://[^/?@]+/[^/?]*(\\?.*)?");

    /** @throws IllegalArgumentException with a message for the operator */
    public DatabaseAddress {
        if (!URL.matcher(url).matches() || Driver.parseURL(url, null) == null) {
            throw new IllegalArgumentException(
                    "expected an address like jdbc:postgresql://HOST:5432/DATABASE?user=NAME");
        }
    }

    /** The host and the database's name. */
    @Override
    public String toString() {
        return url.replaceFirst("^jdbc:postgresql://", "").replaceFirst("\\?.*", "");
    }
}
