package dev.warhost.server.limits;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import java.util.stream.Stream;

/**
 * The heap that a battle will need, judged from its plan before anything is built. The weights were fitted to battles in
 * which every side hunts and is watched in both encodings; {@code HeapEstimateTest} weighs those again. It is no bound:
 * a fire that spreads, or a plugin's columns, can take a battle past it.
 */
public final class HeapEstimate {
    /** Each side has its own fog, memory of props, routes and encoded frames. */
    private record Weight(double bytes, double bytesPerSide) {
        long of(long count, int sides) {
            return (long) (count * (bytes + bytesPerSide * sides));
        }
    }

    private static final Weight BATTLE = new Weight(100_000, 60_000);
    private static final Weight CELL = new Weight(7, 1.25);
    private static final Weight UNIT = new Weight(1200, 350);
    private static final Weight FIXTURE = new Weight(500, 550);
    private static final Weight CORNER = new Weight(120, 40);

    /** Where anything can block sight, what was seen from each place is kept. */
    private static final long SIGHT_CACHE_BYTES_PER_UNIT = 2500;

    private static final long MAX_SIGHT_CACHE_BYTES = 9 << 20;

    private HeapEstimate() {}

    public static long bytes(BattlePlan plan) {
        Scenario scenario = plan.scenario();
        Terrain map = scenario.terrain();
        Setting setting = scenario.setting();
        int sides = scenario.sides();
        long corners = corners(map) + setting.props().size();
        return BATTLE.of(1, sides)
                + CELL.of((long) map.width() * map.height(), sides)
                + UNIT.of(scenario.capacity(), sides)
                + FIXTURE.of(setting.props().size() + cellEffects(setting), sides)
                + CORNER.of(corners * unitSizes(scenario), sides)
                + (corners == 0 ? 0 : Math.min(SIGHT_CACHE_BYTES_PER_UNIT * scenario.capacity(), MAX_SIGHT_CACHE_BYTES))
                + sourceChars(plan);
    }

    /** About as many as the rectangles that the pathfinder will cut the ground into. */
    private static long corners(Terrain map) {
        long corners = 0;
        for (int y = 1; y < map.height(); y++) {
            for (int x = 1; x < map.width(); x++) {
                boolean edge = map.groundAt(x, y) != map.groundAt(x - 1, y);
                boolean edgeAbove = map.groundAt(x, y - 1) != map.groundAt(x - 1, y - 1);
                if (edge && !(edgeAbove && map.groundAt(x, y) == map.groundAt(x, y - 1))) {
                    corners++;
                }
            }
        }
        return corners;
    }

    /** Each width in cells gets a map of its own from the pathfinder, and there is always one for a width of 1. */
    private static long unitSizes(Scenario scenario) {
        return 1
                + Stream.concat(
                                scenario.kinds().stream().map(Kind::figures),
                                scenario.placements().stream().map(Placement::figures))
                        .mapToInt(figures -> (2 * figures.radius() + Fixed.CELL - 1) / Fixed.CELL)
                        .filter(width -> width > 1)
                        .distinct()
                        .count();
    }

    private static long cellEffects(Setting setting) {
        long cells = setting.patches().stream()
                .mapToLong(patch -> (long) patch.width() * patch.height())
                .sum();
        return Math.min(cells, Setting.MAX_CELL_EFFECTS);
    }

    private static long sourceChars(BattlePlan plan) {
        return plan.source().json().length()
                + plan.source().files().values().stream()
                        .mapToLong(String::length)
                        .sum();
    }
}
