package dev.warhost.sim.vision;

import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.field.Sky;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.CellSet;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.Counters;
import dev.warhost.sim.state.StateSink;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.List;

/** Draws what a side's waking units have in sight, and knows when that is out of date. */
final class Lookouts {
    private static final int VIEWERS_WORTH_A_HAND = 4096;

    private final Units units;
    private final Sky sky;
    private final Terrain terrain;
    private final Obstacles obstacles;
    private final Crew crew;
    private final Counters counters;
    private final int[] viewers;

    // For each hand. The first draws straight into the result.
    private final List<Spotter> spotters = new ArrayList<>();
    private final List<CellSet> sketches = new ArrayList<>();

    private final Columns drawnAt;
    private final int[] moves;

    private final int[] sightPercents;
    private final int[] litSightPercents;

    Lookouts(Scenario scenario, Units units, Sky sky, Obstacles obstacles, Crew crew, Counters counters) {
        this.units = units;
        this.sky = sky;
        this.obstacles = obstacles;
        this.crew = crew;
        this.counters = counters;
        terrain = scenario.terrain();
        viewers = new int[units.capacity()];
        spotters.add(new Spotter(units, terrain, obstacles));
        drawnAt = new Columns(scenario.sides());
        moves = drawnAt.ints("moves");

        sightPercents = drawnAt.ints("sightPercents");
        litSightPercents = drawnAt.ints("litSightPercents");
    }

    /** Whether one of the side's units has come, gone or changed cell. */
    boolean haveMoved(int side) {
        return moves[side] != units.sightChanges(side);
    }

    /** Whether the sky lets the side see another distance. */
    boolean skyHasChanged(int side) {
        return sightPercents[side] != sky.sightPercent() || litSightPercents[side] != sky.litSightPercent();
    }

    /** Says that the side's sight is being drawn as things are now. */
    void catchUp(int side) {
        moves[side] = units.sightChanges(side);

        sightPercents[side] = sky.sightPercent();
        litSightPercents[side] = sky.litSightPercent();
    }

    /** Makes a set the cells in sight at a percentage of each unit's figure, up to {@link Figures#MAX_SIGHT}. */
    void draw(int side, int percent, CellSet into) {
        into.clear();
        int count = units.awakeOfSide(side).listInto(viewers);
        int parts = crew.partsFor(count, VIEWERS_WORTH_A_HAND);
        if (parts == 1) {
            spotters.get(0).draw(side, percent, viewers, 0, count, into);
        } else {
            drawInParts(side, percent, count, parts, into);
        }
        for (int part = 0; part < parts; part++) {
            counters.shadowCasts += spotters.get(part).takeCasts();
        }
    }

    void traverse(StateSink sink) {
        drawnAt.traverse(sink);
    }

    private void drawInParts(int side, int percent, int count, int parts, CellSet into) {
        while (spotters.size() < parts) {
            spotters.add(new Spotter(units, terrain, obstacles));
            sketches.add(new CellSet(terrain.width(), terrain.height()));
        }
        crew.share(
                parts,
                part -> spotters.get(part)
                        .draw(
                                side,
                                percent,
                                viewers,
                                Crew.start(part, parts, count),
                                Crew.start(part + 1, parts, count),
                                part == 0 ? into : sketches.get(part - 1)));
        for (CellSet sketch : sketches.subList(0, parts - 1)) {
            into.addAll(sketch);
            sketch.clear();
        }
    }
}
