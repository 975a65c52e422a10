package dev.warhost.server.content;

import dev.warhost.server.plugins.Role;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Prowess;
import dev.warhost.sim.rules.Status;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a scenario's {@code statuses}. */
final class StatusReader {
    static final Pattern PERCENTAGE = Pattern.compile("([+-]?\\d{1,4}) ?%");

    private StatusReader() {}

    static List<Status> read(Vocabulary words) {
        EffectReader effects = new EffectReader(words, EffectReader.Cause.STATUS);
        return words.statuses().read((name, node) -> {
            Fields status = node.fields(RulesFormat.StatusEntry.class);
            return status(name, status, effects.optional(status), words);
        });
    }

    private static Status status(String name, Fields entry, List<Effect> effects, Vocabulary words) {
        List<Status.Modifier> modifiers =
                entry.optional("modifiers").map(StatusReader::modifiers).orElse(List.of());
        boolean stopsMoving = entry.bool("stopsMoving", false);
        boolean stopsActing = entry.bool("stopsActing", false);
        boolean hurts = stopsMoving
                || stopsActing
                || effects.stream().anyMatch(Effect.Damage.class::isInstance)
                || modifiers.stream().anyMatch(modifier -> modifier.add() < 0 || modifier.percent() < 0);
        int maxStacks = entry.integer("maxStacks", 1, Status.MAX_STACKS, 1);
        return new Status(
                name,
                entry.bool("harmful", hurts),
                words.timing().lifetime(entry),
                stacking(entry, maxStacks),
                maxStacks,
                words.timing().period(entry),
                effects,
                modifiers,
                stopsMoving,
                stopsActing,
                words.light(entry),
                extension(entry, words));
    }

    private static int extension(Fields entry, Vocabulary words) {
        if (entry.has("plugin")) {
            return words.extensions().read(Role.STATUS, entry);
        }
        entry.forbid("with", "holds the parameters of a \"plugin\", but the status has none");
        return Extensions.NONE;
    }

    private static Status.Stacking stacking(Fields entry, int maxStacks) {
        Status.Stacking stacking =
                entry.choice("stacking", maxStacks > 1 ? Status.Stacking.STACK : Status.Stacking.REFRESH);
        if ((stacking == Status.Stacking.STACK) != (maxStacks > 1)) {
            throw entry.required("stacking").error("\"stacking: stack\" and a maxStacks above 1 go together");
        }
        return stacking;
    }

    private static List<Status.Modifier> modifiers(Node node) {
        Fields modifiers = node.fields(RulesFormat.Modifiers.class);
        return Arrays.stream(Status.Stat.values())
                .flatMap(stat -> modifiers.optional(Fields.keyOf(stat)).map(value -> modifier(stat, value)).stream())
                .toList();
    }

    private static Status.Modifier modifier(Status.Stat stat, Node value) {
        if (!value.isText()) {
            return new Status.Modifier(stat, addition(stat, value), 0);
        }
        Matcher percentage = PERCENTAGE.matcher(value.text());
        int percent = percentage.matches() ? Integer.parseInt(percentage.group(1)) : Integer.MAX_VALUE;
        if (percent < -100 || percent > Status.Modifier.MAX_PERCENT) {
            throw value.expected("a number, or a whole percentage from -100% to " + Status.Modifier.MAX_PERCENT + "%");
        }
        return new Status.Modifier(stat, 0, percent);
    }

    private static int addition(Status.Stat stat, Node value) {
        return switch (stat) {
            case SPEED -> value.offset(Figures.MAX_SPEED);
            case SIGHT -> value.offset(Figures.MAX_SIGHT);
            case EVASION -> (int) Math.round(Ability.CERTAIN * value.number(-1, 1));
            case ARMOUR -> value.integer(-Figures.MAX_HEALTH, Figures.MAX_HEALTH);
            case POWER -> value.integer(-Prowess.MAX_POWER, Prowess.MAX_POWER);
            case ACTIONS -> value.integer(-Prowess.MAX_ACTIONS, Prowess.MAX_ACTIONS);
            case MOVES -> value.integer(-Prowess.MAX_MOVES, Prowess.MAX_MOVES);
            case INITIATIVE -> value.integer(-Prowess.MAX_INITIATIVE, Prowess.MAX_INITIATIVE);
        };
    }
}
