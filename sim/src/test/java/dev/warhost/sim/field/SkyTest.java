package dev.warhost.sim.field;

import static dev.warhost.sim.field.Plot.BONFIRE;
import static dev.warhost.sim.field.Plot.CLEAR;
import static dev.warhost.sim.field.Plot.DOWNPOUR;
import static dev.warhost.sim.field.Plot.FIRE;
import static dev.warhost.sim.field.Plot.MUD;
import static dev.warhost.sim.field.Plot.PERIOD;
import static dev.warhost.sim.field.Plot.RAIN;
import static dev.warhost.sim.field.Plot.arena;
import static dev.warhost.sim.field.Plot.climate;
import static dev.warhost.sim.field.Plot.square;
import static dev.warhost.sim.rules.Status.LASTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.Climate;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkyTest {
    private static Plot under(boolean inRounds, String[] rows, Climate.Spell... forecast) {
        return new Plot(arena(climate(forecast), List.of(), rows), inRounds);
    }

    @Test
    void dayAndNightGoRoundAndTheWeatherMultipliesTheirSight() {
        Plot plot = new Plot(".");
        Sky sky = plot.field.sky();

        assertThat(plot.pass(99).field.sky().sightPercent()).isEqualTo(100);
        assertThat(sky.version()).isZero();
        assertThat(plot.pass(1).field.sky().sightPercent()).isEqualTo(40);
        plot.field.setWeather(DOWNPOUR);
        assertThat(List.of(sky.sightPercent(), sky.litSightPercent(), sky.version()))
                .containsExactly(20, 75, 2);
        assertThat(plot.pass(50).field.sky().period()).isZero();
    }

    @Test
    void withoutAClimateItIsAlwaysBroadDay() {
        Sky sky = new Plot(arena(null, List.of(), "."), false).pass(1000).field.sky();

        assertThat(List.of(sky.period(), sky.weather())).containsOnly(Sky.NONE);
        assertThat(List.of(sky.sightPercent(), sky.litSightPercent())).containsOnly(100);
    }

    @Test
    void inTurnPlayEachSpellLastsWholeRounds() {
        Plot plot = under(true, square(1, '.'), new Climate.Spell(CLEAR, Arena.ROUND + 1), new Climate.Spell(RAIN, 1));
        List<String> skies = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            skies.add(plot.field.sky().period() + "/" + plot.field.sky().weather());
            plot.pass(Arena.ROUND);
        }

        assertThat(skies).containsExactly("0/0", "1/0", "0/1", "1/0");
    }

    @Test
    void weatherThatIsSetHoldsUntilTheNextSpell() {
        Plot plot = under(false, square(1, '.'), new Climate.Spell(CLEAR, 30), new Climate.Spell(RAIN, LASTING));

        plot.pass(10).field.setWeather(DOWNPOUR);

        assertThat(plot.pass(19).field.sky().weather()).isEqualTo(DOWNPOUR);
        assertThat(plot.pass(1).field.sky().weather()).isEqualTo(RAIN);
        assertThat(plot.pass(10_000).field.sky().weather()).isEqualTo(RAIN);
    }

    @Test
    void rainPutsOutEvenAFireThatSleptAndLeavesNoAsh() {
        Plot plot = new Plot("..").cover(0, 0, BONFIRE).pass(1005).cover(1, 0, FIRE);

        plot.field.setWeather(DOWNPOUR);

        assertThat(plot.pass(PERIOD / 2).drawing()).containsExactly(".f");
        assertThat(plot.pass(PERIOD / 2).drawing()).containsExactly("..");
        assertThat(plot.counters.firesDoused).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"false, 100, 50", "false, 200, 200", "true, 100, 50", "true, 200, 200"})
    void aRoundOfRainDropsItsShareOfTheMapInEitherPacing(boolean inRounds, int side, int drops) {
        Plot plot = under(
                inRounds, square(side, '.'), new Climate.Spell(RAIN, Arena.ROUND), new Climate.Spell(CLEAR, LASTING));

        assertThat(plot.pass(Arena.ROUND).field.cells().puddles()).isBetween(drops * 9 / 10, drops);
        assertThat(plot.pass(10 * Arena.ROUND).field.cells().puddles()).isZero();
        assertThat(plot.counters.raindrops).isEqualTo(drops);
    }

    @Test
    void rainLandsOnlyOnBareWalkableCells() {
        Plot plot = under(false, new String[] {".T#.", "~~~~"}, new Climate.Spell(RAIN, LASTING))
                .cover(3, 0, MUD);
        List<Integer> wetted = new ArrayList<>();
        plot.field.listen((x, y) -> wetted.add(4 * y + x));

        plot.pass(3000 * Arena.ROUND);

        assertThat(wetted).isNotEmpty().containsOnly(0);
    }
}
