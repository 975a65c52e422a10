package dev.warhost.server.database;

import java.net.URL;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where the database is. The URL may hold a password too, so no message repeats it. */
public record DatabaseAddress(String url, @Nullable String password) {
    private static final Pattern URL = Pattern.compile("jdbc:postgresql://[^/?@=]+/[^/?=]*(\\?.*)?");

    /** Throws IllegalArgumentException with a message for the operator. */
    public DatabaseAddress {
        if (!URL.matcher(url).matches() || !hasDriver(url)) {
            throw new IllegalArgumentException(
                    "expected an address like jdbc:postgresql://HOST:5432/DATABASE?user=NAME");
        }
    }

    private static boolean hasDriver(String url) {
        try {
            DriverManager.getDriver(url);
            return true;
        } catch (SQLException malformed) {
            return false;
        }
    }

    /** The host and the database's name. */
    @Override
    public String toString() {
        return url.replaceFirst("^jdbc:postgresql://", "").replaceFirst("\\?.*", "");
    }
}
