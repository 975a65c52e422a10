package dev.warhost.server.http;

import org.jspecify.annotations.Nullable;

/**
 * A request of the battle API that has shown the key, apart from the connection that brought it. It may be sent to another
 * server as JSON, which may be of the next or the last release.
 *
 * @param battle any text, or empty for the verbs that name none
 * @param origin where the caller finds the server
 * @param key the {@code Idempotency-Key}
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Call(
        Verb verb, String battle, String origin, @Nullable String key, boolean yaml, byte[] body) {
    public enum Verb {
        CREATE,
        LIST,
        STATUS,
        END,
        TICKETS,
        STEER,
        REVOKE,
        RECORDING
    }
}
