package dev.warhost.sim.rules;

import org.jspecify.annotations.Nullable;

/**
 * How clients should draw something. The simulation never reads it.
 *
 * @param colour as {@code #rrggbb}
 */
public record Look(String style, @Nullable String colour) {}
