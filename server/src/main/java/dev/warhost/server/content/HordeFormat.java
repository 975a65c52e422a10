package dev.warhost.server.content;

import dev.warhost.server.content.Text.Name;
import dev.warhost.sim.rules.Activation;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.space.Fixed;
import java.time.Duration;
import java.util.List;

/** The part of the {@link ScenarioFormat} that is for activation and spawners. */
final class HordeFormat {
    private HordeFormat() {}

    record ActivationEntry(
            @Key(
                    doc = "The teams whose units and spawners sleep: by default, those on a side with no seat.",
                    min = 1,
                    max = Scenario.MAX_TEAMS,
                    or = Name.class)
            List<Name> teams,

            @Key(
                    doc = "The side of the square areas, in cells.",
                    byDefault = "32",
                    min = Activation.MIN_GRID,
                    max = Activation.MAX_GRID)
            int grid,

            @Key(
                    doc = "Drawn areas: zones' names, or [x, y, width, height]. The grid covers the rest.",
                    max = Activation.MAX_AREAS)
            List<Object> areas,

            @Key(doc = "How often each unit in an area near an opponent is checked. At most 10s.", byDefault = "1s")
            Duration every,

            @Key(
                    doc = "Cells to add to the wake distance.",
                    byDefault = "0",
                    min = 0,
                    max = Activation.MAX_MARGIN / Fixed.CELL)
            double margin,

            @Key(doc = "How long a unit stays awake after its last reason to be.", byDefault = "5s")
            Duration linger) {}

    record SpawnerEntry(
            @Key(doc = "The team that gets its units.", required = true)
            Name team,

            @Key(doc = "The kind of its units.", required = true)
            Name kind,

            @Key(doc = "[x, y] in the one cell where they appear.", min = 2, max = 2)
            List<Double> at,

            @Key(doc = "Where they appear: [x, y, width, height], or a zone.", min = 4, max = 4, or = Name.class)
            List<Integer> area,

            @Key(
                    doc = "The most of its units that are alive at once.",
                    required = true,
                    min = 1,
                    max = Scenario.MAX_UNITS)
            int cap,

            @Key(
                    doc = "More come each period while it is below its cap, or only once all have fallen.",
                    byDefault = "steady")
            Spawner.Mode mode,

            @Key(doc = "The period, or the pause between waves.", byDefault = "1 round")
            Duration every,

            @Key(doc = "How many come at a time: by default 1, or in waves the cap.", min = 1)
            int count,

            @Key(doc = "How many stand there when the battle begins.", byDefault = "0", min = 0)
            int initial,

            @Key(doc = "How many it gives in all. By default it never runs out.", min = 1, max = Spawner.MAX_TOTAL)
            int total,

            @Key(doc = "The time before the first come.", byDefault = "0s")
            Duration delay,

            @Key(doc = "Whether it uses only cells that no other team's players see. Needs fog.", byDefault = "false")
            boolean outOfSight,

            @Key(doc = "The ref of a unit whose death ends it.")
            Name source) {}
}
