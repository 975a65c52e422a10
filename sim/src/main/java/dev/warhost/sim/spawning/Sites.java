package dev.warhost.sim.spawning;

import dev.warhost.sim.rules.Spawner;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.LongList;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.state.Shuffle;
import dev.warhost.sim.units.Deployment;
import dev.warhost.sim.world.World;
import java.util.function.LongUnaryOperator;

/** Finds places for one batch of a spawner's units: cells of its area in a random order, shared only when too few. */
final class Sites {
    /** A batch during the battle looks at this many cells, and as many again for every 64 of its units. */
    private static final int CELLS_TRIED = 256;

    private final World world;
    private final LongUnaryOperator standingPlace;
    private final LongList cells = new LongList();

    Sites(World world, LongUnaryOperator standingPlace) {
        this.world = world;
        this.standingPlace = standingPlace;
    }

    /** Begins a batch. The first units of a battle look at the whole area, and do not hide. */
    void survey(Spawner spawner, int wanted, long luck, boolean initial) {
        Zone area = spawner.area();
        int size = area.width() * area.height();
        int tries = initial ? size : Math.min(size, CELLS_TRIED + CELLS_TRIED * wanted / 64);
        Shuffle order = new Shuffle(size, luck);
        cells.clear();
        for (int i = 0; i < tries && cells.size() < wanted; i++) {
            int cell = order.at(i);
            int cellX = area.cellX() + cell % area.width();
            int cellY = area.cellY() + cell / area.width();
            if (world.field().terrain().walkable(cellX, cellY)
                    && (initial || isHiddenEnough(spawner, Point.ofCell(cellX, cellY)))) {
                cells.add(Point.ofCell(cellX, cellY));
            }
        }
    }

    /** Where the batch's nth unit stands, once those before it do; or {@code Point.NONE}. */
    long place(Spawner spawner, int nth, long luck, boolean initial) {
        if (cells.size() == 0) {
            return Point.NONE;
        }
        long place = standingPlace.applyAsLong(Deployment.jittered(cells.get(nth % cells.size()), Mix.mix(luck, nth)));
        return place == Point.NONE || initial || isHiddenEnough(spawner, place) ? place : Point.NONE;
    }

    private boolean isHiddenEnough(Spawner spawner, long place) {
        for (int seat = 0; spawner.outOfSight() && seat < world.seats().count(); seat++) {
            if (world.seats().get(seat).team() != spawner.team()
                    && world.fog().seesPlace(world.seats().side(seat), Point.x(place), Point.y(place))) {
                return false;
            }
        }
        return true;
    }
}
