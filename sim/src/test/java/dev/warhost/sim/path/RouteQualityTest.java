package dev.warhost.sim.path;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.path.Navigator.Status;
import dev.warhost.sim.space.Terrain;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Routes on seeded random maps, against a plain search of the grid. */
class RouteQualityTest {
    private static final int MAPS = 6;
    private static final int STARTS = 40;

    enum Landscape {
        SCATTERED_WALLS(30, 2, "#", 1.02),
        BUILDINGS(90, 14, "#", 1.02),
        NOISE(4000, 1, "#", 1.02),
        WOODS_AND_WALLS(120, 14, "#fr", 1.03),
        MIRES_AND_ROADS(150, 14, "#frm=", 1.05),
        MIXED_NOISE(6000, 1, "#frm", 1.12);

        final int blocks;
        final int maxSide;
        final String symbols;
        final double meanRatio;

        Landscape(int blocks, int maxSide, String symbols, double meanRatio) {
            this.blocks = blocks;
            this.maxSide = maxSide;
            this.symbols = symbols;
            this.meanRatio = meanRatio;
        }

        Terrain draw(Random random) {
            return Maps.blocks(random, 120 + random.nextInt(20), 80 + random.nextInt(20), blocks, maxSide, symbols);
        }
    }

    private double walked;
    private double best;

    @ParameterizedTest
    @EnumSource
    void aRouteExistsExactlyWhenConnectedAndIsNearlyTheCheapest(Landscape landscape) {
        checkGoals(landscape, false);
    }

    @ParameterizedTest
    @EnumSource
    void sharedStretchesAddUpToNearlyTheCheapestRoute(Landscape landscape) {
        checkGoals(landscape, true);
    }

    @ParameterizedTest
    @EnumSource
    void huntersReachABeaconThatIsNearlyTheNearest(Landscape landscape) {
        for (int seed = 0; seed < MAPS; seed++) {
            Random random = new Random(seed);
            Terrain terrain = landscape.draw(random);
            Walker walker = new Walker(terrain);
            int[] beacons = IntStream.range(0, 4)
                    .map(unused -> Maps.cellOf(terrain, Maps.openPoint(terrain, random)))
                    .toArray();
            walker.navigator().setBeacons(0, beacons, beacons.length);
            double[] costs = GridOracle.costsTo(terrain, beacons);
            for (int i = 0; i < STARTS; i++) {
                long from = Maps.openPoint(terrain, random);
                double cheapest = costs[Maps.cellOf(terrain, from)];
                if (Double.isFinite(cheapest)) {
                    compare(terrain, walker.travelToBeacon(from, beacons), cheapest);
                } else {
                    walker.askBeacon(0, 0, from);
                    walker.await(0);
                    assertThat(walker.navigator().status(0)).isEqualTo(Status.NO_ROUTE);
                }
            }
        }
        assertThat(walked / best).isBetween(0.9, landscape.meanRatio);
    }

    private void checkGoals(Landscape landscape, boolean shared) {
        for (int seed = 0; seed < MAPS; seed++) {
            Random random = new Random(seed);
            Terrain terrain = landscape.draw(random);
            Walker walker = new Walker(terrain);
            long to = Maps.openPoint(terrain, random);
            double[] costs = GridOracle.costsTo(terrain, Maps.cellOf(terrain, to));
            for (int i = 0; i < STARTS; i++) {
                long from = Maps.openPoint(terrain, random);
                double cheapest = costs[Maps.cellOf(terrain, from)];
                assertThat(walker.connected(from, to)).isEqualTo(Double.isFinite(cheapest));
                if (Double.isFinite(cheapest)) {
                    List<Long> trail = shared ? walker.travelShared(from, to) : walker.travel(from, to);
                    assertThat(trail).endsWith(to);
                    compare(terrain, trail, cheapest);
                } else {
                    walker.ask(0, 0, from, to);
                    assertThat(walker.navigator().status(0)).isEqualTo(Status.NO_ROUTE);
                }
            }
        }
        assertThat(walked / best).isBetween(0.9, landscape.meanRatio);
    }

    private void compare(Terrain terrain, List<Long> trail, double cheapest) {
        double cost = GridOracle.costOf(terrain, trail);
        assertThat(cost).isLessThan(1.2 * cheapest + Patches.SECTOR);
        walked += cost;
        best += cheapest;
    }
}
