package dev.warhost.server.hosting;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Tells a request that is repeated from a new one, even after a restart.
 *
 * @param digest of the request's body
 */
public record Stamp(String key, String digest) {
    public static Stamp of(String key, byte[] body) {
        try {
            return new Stamp(
                    key,
                    HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(body)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
