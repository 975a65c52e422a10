package dev.warhost.sim.field;

import static dev.warhost.sim.field.Plot.BONFIRE;
import static dev.warhost.sim.field.Plot.CORRUPTION;
import static dev.warhost.sim.field.Plot.FIRE;
import static dev.warhost.sim.field.Plot.MUD;
import static dev.warhost.sim.field.Plot.PERIOD;
import static dev.warhost.sim.field.Plot.PUDDLE;
import static dev.warhost.sim.field.Plot.SPARKS;
import static dev.warhost.sim.field.Plot.arena;
import static dev.warhost.sim.field.Plot.square;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Setting;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CellEffectsTest {
    @Test
    void fireSpreadsAStepAPeriodAsFarAsItsReachAndLeavesAsh() {
        Plot plot = new Plot(",,,,,,,").cover(0, 0, FIRE);

        assertThat(plot.pass(PERIOD - 1).drawing()).containsExactly("f......");
        assertThat(plot.pass(1).drawing()).containsExactly("ff.....");
        assertThat(plot.pass(2 * PERIOD).drawing()).containsExactly("afff...");
        assertThat(plot.pass(100 * PERIOD).drawing()).containsExactly("aaaaa..");
        assertThat(plot.counters.cellSpreads).isEqualTo(4);
    }

    @Test
    void fireSpreadsOnlyToItsFourNeighboursAndOnlyOverWhatBurns() {
        Plot plot = new Plot(",=,", ".,,", ",#,").cover(1, 1, FIRE);

        assertThat(plot.pass(PERIOD).drawing()).containsExactly("...", ".ff", "...");
        assertThat(plot.pass(9 * PERIOD).drawing()).containsExactly("..a", ".aa", "..a");
    }

    @Test
    void burntGroundTakesAFireThatIsPutThereButNoneThatSpreads() {
        Plot plot = new Plot(",,,").cover(0, 0, FIRE).pass(10 * PERIOD);

        assertThat(plot.cover(1, 0, FIRE).pass(2 * PERIOD).drawing()).containsExactly("afa");
    }

    @Test
    void anEffectLiesOnlyWhereItCan() {
        Plot fiery = new Plot(".#~=TRL");
        Plot muddy = new Plot(".#~=TRL");
        for (int x = -1; x <= 7; x++) {
            fiery.cover(x, 0, FIRE);
            muddy.cover(x, 0, MUD);
        }

        assertThat(fiery.drawing()).containsExactly("f...f.f");
        assertThat(muddy.drawing()).containsExactly("m..mm.m");
        assertThat(muddy.field.costPercent(3, 0)).as("mud in a ford").isEqualTo(600);
    }

    @Test
    void waterPutsFireOutAndKeepsItOffUntilItDries() {
        Plot plot = new Plot(",,,")
                .cover(0, 0, FIRE)
                .cover(0, 0, PUDDLE)
                .cover(2, 0, FIRE)
                .cover(0, 0, FIRE);

        assertThat(plot.counters.firesDoused).isEqualTo(1);
        assertThat(plot.pass(10 * PERIOD).drawing()).containsExactly("paa");
        assertThat(plot.pass(10 * PERIOD).cover(0, 0, FIRE).drawing()).containsExactly("faa");
    }

    @Test
    void coveringAgainRestartsTheTimeButKeepsThePulseAndTellsNobody() {
        Plot plot = new Plot(",,");
        List<Integer> covered = new ArrayList<>();
        plot.field.listen((x, y) -> covered.add(x));

        plot.cover(0, 0, FIRE).pass(PERIOD - 1).cover(0, 0, FIRE).pass(1);

        assertThat(covered).containsExactly(0, 1);
        assertThat(plot.pass(3 * PERIOD - 2).drawing()).containsExactly("ff");
        assertThat(plot.pass(1).drawing()).containsExactly("af");
    }

    @Test
    void aTimerLeftByAnEarlierEffectDoesNotEndALaterOne() {
        Plot plot = new Plot("..").cover(0, 0, FIRE).cover(1, 0, FIRE);
        plot.field.clear(0, 0, FIRE);
        plot.field.clear(1, 0, MUD);

        assertThat(plot.pass(1).cover(0, 0, PUDDLE).pass(20 * PERIOD - 1).drawing())
                .containsExactly("pa");
        assertThat(plot.pass(1).drawing()).containsExactly(".a");
    }

    @Test
    void whatLiesStillFiresNoTimer() {
        List<Setting.Patch> patches =
                List.of(new Setting.Patch(MUD, 0, 0, 100, 99), new Setting.Patch(BONFIRE, 0, 99, 100, 1));
        Plot plot = new Plot(arena(null, patches, square(100, ',')), false).pass(100_000);

        assertThat(plot.field.cells().count()).isEqualTo(10_000);
        assertThat(plot.counters.timersFired).isZero();
    }

    @Test
    void whatHasNowhereToSpreadSleepsUntilItHas() {
        Plot plot = new Plot(arena(null, List.of(), "....."), false).cover(0, 0, CORRUPTION);

        assertThat(plot.pass(1000 * PERIOD).drawing()).containsExactly("ccc..");
        assertThat(plot.counters.timersFired).isEqualTo(2);
        plot.field.clear(1, 0, CORRUPTION);
        assertThat(plot.pass(PERIOD - 1).drawing()).containsExactly("c.c..");
        assertThat(plot.pass(1).drawing()).containsExactly("ccc..");
    }

    @Test
    void aFireCostsTheSameOnAMapOfAnySize() {
        Plot small = new Plot(square(16, ',')).cover(8, 8, FIRE).pass(1000);
        Plot large = new Plot(square(1000, ',')).cover(8, 8, FIRE).pass(1000);

        assertThat(large.field.cells().count()).isEqualTo(41);
        assertThat(large.counters.timersFired).isEqualTo(small.counters.timersFired);
    }

    @Test
    void aNeighbourIsTakenAsOftenAsTheChanceSays() {
        Plot plot = new Plot(square(150, ','));
        for (int cell = 0; cell < 2500; cell++) {
            plot.cover(1 + cell % 50 * 3, 1 + cell / 50 * 3, SPARKS);
        }

        assertThat(plot.pass(PERIOD).counters.cellSpreads)
                .as("a quarter of 10,000")
                .isBetween(2350L, 2650L);
    }

    @Test
    void inTurnPlayPeriodsAndDurationsAreWholeRounds() {
        Plot plot = new Plot(arena(null, List.of(), ",,,"), true)
                .pass(Arena.ROUND / 2)
                .cover(0, 0, FIRE);

        assertThat(plot.pass(Arena.ROUND - 1).drawing()).containsExactly("f..");
        assertThat(plot.pass(1).drawing()).containsExactly("af.");
        assertThat(plot.pass(Arena.ROUND).drawing()).containsExactly("aaf");
    }

    @Test
    void aSlotServesNoOtherCellInTheTickInWhichItsEffectGoes() {
        Plot plot = new Plot("...").cover(0, 0, MUD).pass(1);
        CellEffects cells = plot.field.cells();
        int slot = cells.slotAt(0, 0);

        plot.field.clear(0, 0, MUD);

        assertThat(plot.cover(1, 0, MUD).field.cells().slotAt(1, 0)).isNotEqualTo(slot);
        assertThat(cells.cellX(slot)).isZero();
        assertThat(plot.pass(1).cover(2, 0, MUD).field.cells().slotAt(2, 0)).isEqualTo(slot);
        assertThat(cells.slotAt(0, 0)).isEqualTo(CellEffects.NO_SLOT);
    }

    @Test
    void aListenerMayClearTheCellThatItHearsOf() {
        Plot plot = new Plot(",,,").cover(1, 0, FIRE);
        plot.field.listen((x, y) -> plot.field.clear(x, y, plot.field.effectAt(x, y)));

        assertThat(plot.pass(10 * PERIOD).drawing()).containsExactly("...");
        assertThat(plot.counters.cellSpreads).isEqualTo(2);
    }

    @Test
    void atTheLimitABareCellGainsNothingButAnEffectCanBeReplaced() {
        List<Setting.Patch> full = List.of(new Setting.Patch(MUD, 0, 0, 500, Setting.MAX_CELL_EFFECTS / 500));
        Plot plot = new Plot(arena(null, full, square(501, '.')), false)
                .cover(500, 0, FIRE)
                .cover(0, 0, PUDDLE);

        assertThat(plot.field.effectAt(500, 0)).isEqualTo(CellKind.NONE);
        assertThat(plot.counters.droppedCellEffects).isEqualTo(1);
        assertThat(plot.field.cells().puddles()).isEqualTo(1);
        assertThat(plot.pass(20 * PERIOD).cover(500, 0, FIRE).field.effectAt(500, 0))
                .isEqualTo(FIRE);
    }
}
