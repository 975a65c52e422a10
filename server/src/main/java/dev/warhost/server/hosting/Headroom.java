package dev.warhost.server.hosting;

/**
 * How much more a server can take.
 *
 * @param percent what is left of the nearest of its limits on load, heap and battles
 * @param battles those that are unfinished
 */
public record Headroom(int percent, int battles) {}
