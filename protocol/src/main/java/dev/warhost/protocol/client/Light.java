package dev.warhost.protocol.client;

import org.jspecify.annotations.Nullable;

/**
 * A light whose reach overlaps the view, as it is on one tick. Later releases add components.
 *
 * @param source its owner, which need not be in view
 * @param baked it is still, so what it lights can be drawn once and kept
 */
public record Light(
        int id, String kind, double x, double y, @Nullable Integer source, boolean baked) {}
