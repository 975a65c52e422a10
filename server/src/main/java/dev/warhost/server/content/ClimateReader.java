package dev.warhost.server.content;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a scenario's {@code periods} and {@code weathers}, and the {@code day} and {@code weather} that go through them. */
record ClimateReader(Vocabulary words) {
    /** Null if the sky plays no part: the scenario sets neither. */
    @Nullable
    Climate read(Fields top) {
        Climate climate = new Climate(
                words.periods().read(ClimateReader::period),
                spells(top, "day", words.periods()),
                words.weathers().read(this::weather),
                spells(top, "weather", words.weathers()));
        if (!words.hasClimate()) {
            return null;
        }
        if (climate.periods().isEmpty() || climate.weathers().isEmpty()) {
            // Only in a recording's scenario, which must bring the built-in ones with it.
            throw new ContentException("a scenario with a day or a weather needs both periods and weathers");
        }
        return climate;
    }

    private static Climate.Period period(String name, Node node) {
        Fields entry = node.fields(BattlefieldFormat.PeriodEntry.class);
        int sight = entry.percent("sight", 0, Climate.MAX_SIGHT_PERCENT, 100);
        return new Climate.Period(
                name,
                entry.share("darkness", 100, 0),
                sight,
                entry.percent("litSight", sight, Climate.MAX_SIGHT_PERCENT, Math.max(sight, 100)));
    }

    private Climate.Weather weather(String name, Node node) {
        Fields entry = node.fields(BattlefieldFormat.WeatherEntry.class);
        int leaves = words.cellEffects().indexOrNone(entry, "leaves");
        if (entry.has("leaves") != entry.has("drops") && (leaves != CellKind.NONE || entry.has("drops"))) {
            throw node.error("leaves and drops go together: which cell effect, and how many");
        }
        return new Climate.Weather(
                name,
                entry.optional("look").map(Node::name).orElse(name),
                entry.percent("sight", 0, Climate.MAX_SIGHT_PERCENT, 100),
                entry.share("dousing", Ability.CERTAIN, 0),
                leaves,
                entry.integer("drops", 0, Climate.Weather.MAX_DROPS, 0));
    }

    /** The first of each section is built in, and holds when the scenario says nothing. */
    private List<Climate.Spell> spells(Fields top, String key, Section section) {
        List<Climate.Spell> spells = new ArrayList<>();
        for (Node item : top.oneOrMore(key, Climate.MAX_SPELLS)) {
            if (!spells.isEmpty() && spells.get(spells.size() - 1).ticks() == Status.LASTING) {
                throw item.error("never comes, because the one before it lasts for ever; give that one a duration");
            }
            spells.add(spell(item, section));
        }
        return spells.isEmpty() ? List.of(new Climate.Spell(0, Status.LASTING)) : spells;
    }

    private Climate.Spell spell(Node item, Section section) {
        if (item.isText()) {
            return new Climate.Spell(section.indexOf(item), Status.LASTING);
        }
        if (!item.isMapping() || item.named(Setting.MAX_KINDS).size() != 1) {
            throw item.expected("a name, or one name with a duration, as in [{dusk: 3 rounds}, night]");
        }
        Node duration = item.named(1).values().iterator().next();
        return new Climate.Spell(section.indexOf(duration.key()), words.timing().lifetime(duration));
    }
}
