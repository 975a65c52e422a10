package dev.warhost.sim.field;

import static dev.warhost.sim.field.Plot.BONFIRE;
import static dev.warhost.sim.field.Plot.DOWNPOUR;
import static dev.warhost.sim.field.Plot.FIRE;
import static dev.warhost.sim.field.Plot.PERIOD;
import static dev.warhost.sim.field.Plot.PUDDLE;
import static dev.warhost.sim.field.Plot.RAIN;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Terrain;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class PropsTest {
    @Test
    void aDestroyedPropStopsBlockingInThisBattleOnly() {
        Plot plot = new Plot(".T.");
        Terrain terrain = plot.field.terrain();
        List<Boolean> openWhenTold = new ArrayList<>();
        plot.field.watch(new Field.Watcher() {
            @Override
            public void propChanged(int prop) {
                openWhenTold.add(terrain.walkable(1, 0) && !terrain.blocksSight(1, 0));
            }
        });

        plot.field.damageProps(1, 0, 34);
        assertThat(terrain.walkable(1, 0)).isFalse();
        assertThat(terrain.sightLine(Fixed.HALF, Fixed.HALF, Fixed.centre(2), Fixed.HALF))
                .isFalse();
        assertThat(plot.field.props().coverAt(1, 0)).isEqualTo(2500);
        assertThat(plot.scenario.terrain().walkable(1, 0)).isTrue();

        plot.field.damageProps(1, 0, 1);
        plot.field.damageProps(1, 0, 1);
        assertThat(openWhenTold).containsExactly(false, true);
        assertThat(plot.field.props().coverAt(1, 0)).isZero();
        assertThat(plot.field.hasFragileProps()).isFalse();
        assertThat(plot.counters.propsDestroyed).isEqualTo(1);
        assertThat(new Plot(".T.").field.terrain().walkable(1, 0)).isFalse();
    }

    @Test
    void aPropWithoutHealthCannotBeDamaged() {
        Plot plot = new Plot("R").pass(1);

        plot.field.damageProps(0, 0, 1000);

        assertThat(plot.field.props().stands(0)).isTrue();
        assertThat(plot.field.props().changedCount()).isZero();
    }

    @Test
    void fireSpreadsToATreeAndBurnsItDownButSparesALamp() {
        Plot plot = new Plot("LT").cover(0, 0, FIRE);
        Props props = plot.field.props();
        assertThat(props.padding(1)).isEqualTo(1);

        plot.pass(PERIOD);
        assertThat(props.isBurning(1)).isTrue();
        assertThat(props.health(1)).isEqualTo(25);
        assertThat(props.padding(1)).isEqualTo(5);

        plot.pass(3 * PERIOD);
        assertThat(props.stands(1)).isFalse();
        assertThat(props.isBurning(1)).isFalse();
        assertThat(props.health(0)).isEqualTo(20);
        assertThat(plot.drawing()).containsExactly("aa");
    }

    @Test
    void waterSavesABurningTree() {
        Plot plot =
                new Plot("T").cover(0, 0, FIRE).pass(PERIOD).cover(0, 0, PUDDLE).pass(100 * PERIOD);

        assertThat(plot.field.props().health(0)).isEqualTo(15);
        assertThat(plot.field.props().isBurning(0)).isFalse();
    }

    @Test
    void aLampIsPutOutAndLitUntilItIsDestroyed() {
        Plot plot = new Plot("LR");
        Field field = plot.field;
        assertThat(field.props().isLit(0)).isTrue();
        assertThat(field.props().isLit(1)).as("a prop without a light").isFalse();

        field.kindleProps(0, 0, false);
        assertThat(field.props().isLit(0)).isFalse();
        field.kindleProps(0, 0, true);
        assertThat(field.props().isLit(0)).isTrue();
        field.damageProps(0, 0, 20);
        field.kindleProps(0, 0, true);
        assertThat(field.props().isLit(0)).isFalse();
    }

    @Test
    void foamReachesFartherInAStorm() {
        Plot plot = new Plot("TF");
        Props props = plot.field.props();

        plot.field.setWeather(RAIN);
        assertThat(props.padding(1)).isEqualTo(2);
        assertThat(props.changedCount()).isZero();

        plot.field.setWeather(DOWNPOUR);
        assertThat(props.padding(1)).isEqualTo(9);
        assertThat(props.changedCount()).isEqualTo(1);
        assertThat(props.changed(0)).isEqualTo(1);
    }

    @Test
    void aPropOnAWallTakesItsFireWithItAndLeavesTheWall() {
        Setting base = new Plot("T").scenario.setting();
        Plot plot = new Plot(Arena.of("#").setting(base), false).cover(0, 0, BONFIRE);
        assertThat(plot.drawing()).containsExactly("b");

        assertThat(plot.pass(3 * PERIOD).drawing()).containsExactly(".");
        assertThat(plot.field.terrain().walkable(0, 0)).isFalse();
        assertThat(plot.field.terrain().blocksSight(0, 0)).isTrue();
    }
}
