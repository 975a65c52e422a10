package dev.warhost.server.content;

import dev.warhost.server.plugins.Plugins;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Zone;

/** All that a definition may refer to. The names are known before any is read, so their order never matters. */
record Vocabulary(
        Timing timing,
        boolean inTurns,
        boolean hasClimate,
        Roster roster,
        Section abilities,
        Section statuses,
        Section kinds,
        Section cellEffects,
        Section props,
        Section lights,
        Section periods,
        Section weathers,
        Section zones,
        ExtensionReader extensions) {
    static Vocabulary of(Fields top, Plugins plugins) {
        return new Vocabulary(
                Timing.read(top),
                top.choice("pacing", ScenarioFormat.Pacing.REALTIME) == ScenarioFormat.Pacing.TURNS,
                top.has("day") || top.has("weather"),
                new Roster(top.required("teams")),
                new Section(top, "abilities", "ability", Scenario.MAX_ABILITIES),
                new Section(top, "statuses", "status", Status.MAX_KINDS).withoutNone(),
                new Section(top, "kinds", "kind", Scenario.MAX_KINDS),
                new Section(top, "cellEffects", "cell effect", Setting.MAX_KINDS).withoutNone(),
                new Section(top, "props", "prop", Setting.MAX_KINDS).withoutNone(),
                new Section(top, "lights", "light", Setting.MAX_KINDS).withoutNone(),
                new Section(top, "periods", "period", Setting.MAX_KINDS),
                new Section(top, "weathers", "weather", Setting.MAX_KINDS),
                new Section(top, "zones", "zone", Zone.MAX_COUNT).withoutNone(),
                new ExtensionReader(plugins));
    }

    int team(Node name) {
        return name.indexIn(roster.teams().stream().map(Team::name).toList(), "team");
    }

    /** Of the key {@code team}, or {@link Trigger#ANY_TEAM}. */
    int teamOrAny(Fields fields) {
        return fields.optional("team").map(this::team).orElse(Trigger.ANY_TEAM);
    }

    int light(Fields fields) {
        return lights.indexOrNone(fields, "light");
    }
}
