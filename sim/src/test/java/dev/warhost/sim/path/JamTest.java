package dev.warhost.sim.path;

import static dev.warhost.sim.path.Maps.centre;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Routes that would rather not use a passage. */
class JamTest {
    private static final long WEST = centre(14, 5);
    private static final long EAST = centre(26, 5);

    @ParameterizedTest
    @CsvSource({"60, true", "20, false"})
    void aUnitGoesRoundAJamOnlyIfThatIsWorthIt(int worth, boolean goesRound) {
        Walker walker = new Walker(Maps.divided(40, 40, 4, 5, 6, 25));

        assertThat(avoid(walker, worth)).isTrue();

        assertThat(goesRound(walker)).isEqualTo(goesRound);
        walker.navigator().forgetJam(0);
        assertThat(goesRound(walker)).isFalse();
    }

    @Test
    void theOnlyWayIsKept() {
        Walker walker = new Walker(Maps.divided(40, 40, 5));

        assertThat(avoid(walker, 500)).isTrue();

        assertThat(goesRound(walker)).isFalse();
    }

    @Test
    void aUnitInACorridorBacksOutOfIt() {
        String wall = "." + "#".repeat(38) + ".";
        String open = ".".repeat(40);
        String[] rows = IntStream.range(0, 13)
                .mapToObj(y -> y == 5 || y == 12 ? open : wall)
                .toArray(String[]::new);
        Walker walker = new Walker(Maps.of(rows));

        assertThat(avoid(walker, 200)).isTrue();

        assertThat(goesRound(walker)).isTrue();
    }

    @Test
    void aWidePassageIsNoJam() {
        assertThat(avoid(
                        new Walker(Maps.divided(
                                40, 40, IntStream.range(1, 2 + Toll.MAX_LENGTH).toArray())),
                        60))
                .isFalse();
    }

    private static boolean avoid(Walker walker, int worth) {
        walker.ask(0, 0, WEST, EAST);
        walker.await(0);
        return walker.navigator().avoidJam(0, Point.x(WEST), Point.y(WEST), worth * Fixed.CELL, false);
    }

    private static boolean goesRound(Walker walker) {
        walker.navigator().routeShared(0, Point.x(WEST), Point.y(WEST), Point.x(EAST), Point.y(EAST));
        List<Long> trail = walker.walk(0, WEST);
        assertThat(trail).endsWith(EAST);
        return trail.stream().anyMatch(point -> Fixed.cell(Point.y(point)) > 10);
    }
}
