package dev.warhost.server.access;

import org.jspecify.annotations.Nullable;

/**
 * What a well-signed ticket says. A spectator's has neither seat nor team.
 *
 * @param generation see {@link Revocations}
 */
public record Ticket(
        String battle, @Nullable String seat, @Nullable String team, long generation) {}
