package dev.warhost.protocol.client;

import dev.warhost.protocol.message.Frame.Cooldown;
import dev.warhost.protocol.message.Frame.Status;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A unit in view, as it is on one tick. Lengths are in cells. Later releases add components.
 *
 * @param members how many of a squad still stand, or null for a single body
 * @param ref the scenario's own name for it
 * @param data the scenario's own data, as JSON text
 * @param owner the one seat that commands it, or null when every seat of its team does
 * @param inside its carrier, whose position it then has
 * @param energy known only to its own side and to those who see all, as are those after it
 * @param actions the points that it has left in turn play, as is {@code moves}
 */
public record Entity(
        int id,
        String type,
        String kind,
        String team,
        double x,
        double y,
        int health,
        int maxHealth,
        @Nullable Integer members,
        double radius,
        @Nullable String ref,
        @Nullable String data,
        @Nullable String owner,
        List<Status> statuses,
        @Nullable Integer inside,
        @Nullable Integer energy,
        List<Cooldown> cooldowns,
        @Nullable Integer actions,
        @Nullable Double moves) {}
