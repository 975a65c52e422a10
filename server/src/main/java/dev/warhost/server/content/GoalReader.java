package dev.warhost.server.content;

import dev.warhost.server.plugins.Role;
import dev.warhost.sim.rules.Goal;
import java.util.List;

/** Reads a scenario's {@code goals}. */
final class GoalReader {
    private final Vocabulary words;
    private final Armies armies;
    private int heldZones;

    GoalReader(Vocabulary words, Armies armies) {
        this.words = words;
        this.armies = armies;
    }

    List<Goal> read(Fields top) {
        return top.items("goals", Goal.MAX_COUNT).stream()
                .map(node -> goal(node.fields(ScenarioFormat.GoalEntry.class)))
                .toList();
    }

    private Goal goal(Fields entry) {
        return switch (entry.oneOf(List.of("hold", "survive", "leader", "plugin"))) {
            case "hold" -> hold(entry);
            case "survive" -> survive(entry);
            case "leader" -> leader(entry);
            default -> extension(entry);
        };
    }

    private Goal hold(Fields entry) {
        entry.allowOnly("hold", List.of("duration", "needed", "team"));
        List<Integer> zones = words.zones().indexesOf(entry.oneOrMore("hold", Goal.Hold.MAX_ZONES));
        heldZones += zones.size();
        if (zones.isEmpty() || heldZones > Goal.Hold.MAX_ZONES) {
            throw entry.required("hold")
                    .error("a goal holds at least one zone, and all goals together at most " + Goal.Hold.MAX_ZONES);
        }
        return new Goal.Hold(
                zones,
                entry.integer("needed", 1, zones.size(), zones.size()),
                words.timing().ticksOrZero(entry, "duration", 0),
                words.teamOrAny(entry));
    }

    private Goal survive(Fields entry) {
        entry.allowOnly("survive", List.of("team"));
        return new Goal.Survive(
                words.team(entry.required("team")), words.timing().ticks(entry.required("survive")));
    }

    private Goal extension(Fields entry) {
        entry.allowOnly("plugin", List.of("with"));
        return new Goal.Extension(words.extensions().read(Role.VICTORY, entry));
    }

    private Goal leader(Fields entry) {
        entry.allowOnly("leader", List.of());
        Node ref = entry.required("leader");
        return new Goal.Leader(armies.teamOf(ref), ref.text());
    }
}
