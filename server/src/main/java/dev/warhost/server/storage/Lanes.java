package dev.warhost.server.storage;

/**
 * Three, so that no order waits behind a checkpoint, and no recording behind a replay.
 *
 * @param log commits logs
 * @param files writes recordings and checkpoints, and deletes
 * @param loading reads battles back into memory, and recordings out
 */
public record Lanes(Lane log, Lane files, Lane loading) {}
