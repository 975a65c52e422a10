package dev.warhost.sim.vision;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.vision.Scene.BEARER;
import static dev.warhost.sim.vision.Scene.DAY;
import static dev.warhost.sim.vision.Scene.LAMP;
import static dev.warhost.sim.vision.Scene.NIGHT;
import static dev.warhost.sim.vision.Scene.SHADED_LAMP;
import static dev.warhost.sim.vision.Scene.WATCHER;
import static dev.warhost.sim.vision.Scene.arena;
import static dev.warhost.sim.vision.Scene.prop;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.warhost.sim.Arena;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.rules.BrainType;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Setting;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.space.Fixed;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BakingTest {
    @Test
    void aLightThatMovedIsBakedAgainAfterTenStillTicks() {
        Scene scene = new Scene(arena(NIGHT).put("bearer", RED, BEARER, 8.5, 8.5));
        assertThat(isBaked(scene)).isTrue();

        scene.tick(() -> scene.units.move(0, Fixed.centre(8) + 1, Fixed.centre(8)))
                .idle(9);
        assertThat(isBaked(scene)).isFalse();
        assertThat(scene.fog.isSettled()).isFalse();

        assertThat(isBaked(scene.idle(1))).isTrue();
        assertThat(scene.fog.isSettled()).isTrue();
        assertThat(scene.counters.lightsBaked).isEqualTo(1);
    }

    @Test
    void aWalkingLightRebuildsNothing() {
        Scene scene = new Scene(arena(NIGHT)
                .put("eye", RED, WATCHER.sight(40), 0.5, 8.5)
                .put("bearer", BLUE, BEARER.sight(40), 8.5, 8.5));
        long rebuilt = scene.act(() -> scene.move(1, 9, 8)).counters.lightAreasRebuilt;

        IntStream.range(10, 60).forEach(x -> scene.act(() -> scene.move(1, x, 8)));

        assertThat(scene.fog.seesUnit(RED, 1)).isTrue();
        assertThat(scene.counters.lightAreasRebuilt).isEqualTo(rebuilt);
    }

    @ParameterizedTest
    @CsvSource({"8, 8, 1", "16, 16, 4"})
    void onlyTheAreasThatALampReachesAreRebuilt(int cellX, int cellY, int areas) {
        Scene scene = new Scene(arena(NIGHT, prop(LAMP, cellX, cellY), prop(LAMP, 40, 8))
                .put("eye", RED, WATCHER.sight(30), 30.5, 30.5));
        long rebuilt = scene.counters.lightAreasRebuilt;

        scene.tick(() -> scene.field.kindleProps(cellX, cellY, false));

        assertThat(scene.counters.lightAreasRebuilt - rebuilt).isEqualTo(areas);
    }

    @Test
    void stillLightsCostNothingWhileUnitsWalkAmongThem() {
        Scene scene = lamps(NIGHT, true);
        scene.act(() -> scene.move(0, 41, 20)).act(() -> scene.move(0, 40, 20));
        long rebuilt = scene.counters.lightAreasRebuilt;
        long casts = scene.counters.lightCasts;

        for (int tick = 0; tick < 20; tick++) {
            int cellX = 40 + tick % 2;
            scene.act(() -> scene.move(0, cellX, 20));
            assertThat(scene.knowledge.fixtures()).allMatch(fixtures -> fixtures.changedCount() == 0);
        }

        assertThat(scene.counters.lightAreasRebuilt).isPositive().isEqualTo(rebuilt);
        assertThat(scene.counters.lightCasts).isPositive().isEqualTo(casts);
    }

    @Test
    void noLightIsComputedByDayOrWithoutFog() {
        for (Scene scene : List.of(lamps(DAY, true), lamps(NIGHT, false))) {
            scene.act(() -> scene.field.cover(40, 21, Scene.FIRE)).idle(20);

            assertThat(scene.fog.lightsOn()).isEqualTo(201);
            assertThat(scene.counters.lightAreasRebuilt).isZero();
            assertThat(scene.counters.lightCasts).isZero();
        }
    }

    @Test
    void refreshingASettledFogDrawsNothing() {
        Scene scene = lamps(NIGHT, true);
        int version = scene.fog.version(RED);

        scene.act(scene.fog::refreshAll);

        assertThat(scene.fog.version(RED)).isEqualTo(version);
    }

    @Test
    void theBakedFlagDoesNotTellOfAMoveMadeOutOfSight() {
        Scene scene = new Scene(arena(DAY).put("eye", RED, WATCHER, 0.5, 8.5).put("bearer", BLUE, BEARER, 30.5, 8.5));

        scene.act(() -> scene.move(1, 20, 8)).act(() -> scene.move(0, 15, 8));
        assertThat(scene.fog.dynamicLights()).isEqualTo(1);
        assertThat(isBaked(scene)).isTrue();

        assertThat(isBaked(scene.act(() -> scene.move(1, 21, 8)))).isFalse();
    }

    @Test
    void aSteadyNightAllocatesNothing() {
        Setting setting =
                Scene.setting(List.of(prop(SHADED_LAMP, 20, 20), prop(Scene.PALISADE, 22, 20)), Status.LASTING, NIGHT);
        Arena arena = Arena.open(80, 40).fog().setting(setting);
        List.of(RED, BLUE).forEach(team -> arena.fill(team, BEARER.with(BrainType.WANDER), 30, 0, 0, 80, 40));
        Battle battle = arena.run(300).battle();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();

        int allocatingTicks = 0;
        for (int tick = 0; tick < 200; tick++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            battle.step(Commands.Source.NONE, Phase.Listener.NONE);
            allocatingTicks += threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        assertThat(battle.fog().dynamicLights()).isPositive();
        assertThat(allocatingTicks).as("ticks in which an array grew").isLessThan(10);
    }

    /** A lamp with shadows on every fourth cell of every fourth row, and a watcher in the middle. */
    private static Scene lamps(Climate.Period period, boolean fog) {
        List<Setting.Prop> props = new ArrayList<>(List.of(prop(Scene.PALISADE, 38, 22)));
        IntStream.range(0, 200).forEach(lamp -> props.add(prop(SHADED_LAMP, lamp % 20 * 4, lamp / 20 * 4)));
        Arena arena = Arena.open(80, 40)
                .setting(Scene.setting(props, Status.LASTING, period))
                .put("eye", RED, WATCHER, 40.5, 20.5);
        return new Scene(fog ? arena.fog() : arena);
    }

    private static boolean isBaked(Scene scene) {
        return scene.told(RED, Fixtures.Type.LIGHT).get(0).baked();
    }
}
