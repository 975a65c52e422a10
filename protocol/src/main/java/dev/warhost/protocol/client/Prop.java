package dev.warhost.protocol.client;

import org.jspecify.annotations.Nullable;

/**
 * A prop in view, as the client's side last saw it. Later releases add components.
 *
 * @param health null if it cannot be harmed
 * @param padding how many cells its effect reaches beyond the bounds of its kind
 * @param open null if it is no door
 */
public record Prop(
        int id,
        String kind,
        double x,
        double y,
        @Nullable Integer health,
        double padding,
        @Nullable Boolean open) {}
