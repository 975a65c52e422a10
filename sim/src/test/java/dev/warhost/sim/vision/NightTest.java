package dev.warhost.sim.vision;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.vision.Scene.BEARER;
import static dev.warhost.sim.vision.Scene.DAY;
import static dev.warhost.sim.vision.Scene.LAMP;
import static dev.warhost.sim.vision.Scene.NIGHT;
import static dev.warhost.sim.vision.Scene.PALISADE;
import static dev.warhost.sim.vision.Scene.WATCHER;
import static dev.warhost.sim.vision.Scene.arena;
import static dev.warhost.sim.vision.Scene.prop;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.Climate;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Red watches from the cell (0, 10). Each change falls on a tick on which its fog is not due. */
class NightTest {
    private static final int EYE = 0;
    private static final int OTHER = 1;

    @Test
    void atNightWhatStandsInLightIsSeenFromFar() {
        assertThat(row(watch(arena(DAY, prop(LAMP, 15, 10))))).isEqualTo("ooooooooo...........");
        assertThat(row(watch(arena(NIGHT, prop(LAMP, 15, 10))))).isEqualTo("ooo..........oooo...");
    }

    @Test
    void weatherScalesBothRangesAtOnce() {
        Scene scene = watch(arena(new Climate.Period("dusk", 40, 50, 200), prop(LAMP, 8, 10)));
        assertThat(row(scene)).isEqualTo("ooooo.ooooo.........");

        assertThat(row(scene.tick(() -> scene.field.setWeather(Scene.MIST)))).isEqualTo("ooo...ooo...........");
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 12})
    void nightFallsOnItsTickThoughNothingMoves(int dayTicks) {
        Scene scene = watch(Arena.open(80, 40).fog().setting(Scene.setting(List.of(), dayTicks, DAY, NIGHT)));

        assertThat(scene.idle(dayTicks - 1).sees(RED, 8, 10)).isTrue();
        assertThat(scene.idle(1).sees(RED, 3, 10)).isFalse();
        assertThat(scene.idle(dayTicks).sees(RED, 8, 10)).isTrue();
        assertThat(scene.counters.fogRefreshes).as("two sides, three times").isEqualTo(6);
    }

    @Test
    void aLampPutOutOrLitShowsAtOnce() {
        Scene scene = watch(arena(NIGHT, prop(LAMP, 10, 10)));
        long refreshes = scene.counters.fogRefreshes;

        assertThat(row(scene.tick(() -> scene.field.kindleProps(10, 10, false))))
                .isEqualTo("ooo.................");
        assertThat(scene.told(RED, Fixtures.Type.LIGHT)).isEmpty();
        assertThat(row(scene.tick(() -> scene.field.kindleProps(10, 10, true)))).isEqualTo("ooo.....ooooo.......");
        assertThat(scene.counters.fogRefreshes).as("no unit had to look again").isEqualTo(refreshes);
    }

    @Test
    void aFallenPalisadeOpensTheViewAtOnce() {
        Scene scene = watch(arena(DAY, prop(PALISADE, 3, 10), prop(PALISADE, 6, 10)));
        assertThat(row(scene)).isEqualTo("oooo................");

        assertThat(row(scene.tick(() -> scene.destroy(3, 10)))).isEqualTo("ooooooo.............");
    }

    @Test
    void aChangeOfSightOrTeamOrACarrierShowsAtOnce() {
        Scene scene = watch(arena(DAY));
        Units units = scene.units;

        scene.tick(() -> {
            units.setSight(EYE, 4 * Fixed.CELL);
            units.alter(EYE);
        });
        assertThat(row(scene)).isEqualTo("ooooo...............");
        assertThat(scene.tick(() -> units.goInside(EYE)).view(RED).isEmpty()).isTrue();
        assertThat(scene.tick(() -> units.comeOut(EYE, units.x[EYE], units.y[EYE]))
                        .sees(RED, 4, 10))
                .isTrue();
        assertThat(scene.tick(() -> units.transfer(EYE, BLUE, BLUE)).view(RED).isEmpty())
                .isTrue();
        assertThat(scene.sees(BLUE, 4, 10)).isTrue();
    }

    @Test
    void otherAlterationsRedrawNothing() {
        Scene scene = watch(arena(DAY));
        long refreshes = scene.counters.fogRefreshes;

        assertThat(scene.tick(() -> scene.units.alter(EYE)).counters.fogRefreshes)
                .isEqualTo(refreshes);
    }

    @Test
    void theSkyCannotStretchSightBeyondItsLimit() {
        Climate.Period glare = new Climate.Period("glare", 0, 400, 400);
        Scene scene = new Scene(arena(glare).put("eye", RED, WATCHER.sight(63), 0.5, 10.5));

        assertThat(scene.sees(RED, 63, 10)).isTrue();
        assertThat(scene.sees(RED, 64, 10)).isFalse();
    }

    @Test
    void aTorchShowsItsBearerButAHiddenBearerLightsNothing() {
        Scene scene = watch(arena(NIGHT), BEARER, 17);
        assertThat(row(scene)).isEqualTo("ooo.................");
        assertThat(scene.told(RED, Fixtures.Type.LIGHT)).isEmpty();

        assertThat(row(scene.tick(() -> scene.move(OTHER, 16, 10)))).isEqualTo("ooo...........ooo...");
        assertThat(scene.told(RED, Fixtures.Type.LIGHT))
                .extracting(Told::source)
                .containsExactly(scene.units.id[OTHER]);
    }

    @Test
    void aLightFromAStatusShowsAtOnceAndFollowsItsBearer() {
        Status aflame = new Status(
                "aflame",
                true,
                Status.LASTING,
                Status.Stacking.KEEP,
                1,
                Arena.ROUND,
                List.of(),
                List.of(),
                false,
                false,
                Scene.CANDLE,
                Extensions.NONE);
        Scene scene = watch(arena(NIGHT).statuses(aflame), WATCHER, 12);

        scene.tick(() -> {
            scene.units.light[OTHER] = aflame.light();
            scene.units.alter(OTHER);
        });

        assertThat(row(scene)).isEqualTo("ooo.......ooooo.....");
        assertThat(row(scene.tick(() -> scene.move(OTHER, 11, 10)))).isEqualTo("ooo......ooooo......");
    }

    @Test
    void aBearerIsSeenToFallAndThenItsLightIsGone() {
        Scene scene = watch(arena(NIGHT), BEARER, 12);

        scene.tick(() -> scene.units.remove(OTHER));
        assertThat(scene.fog.seesUnit(RED, OTHER)).isTrue();
        assertThat(scene.fixtures(Fixtures.Type.LIGHT).describe(OTHER, RED, new Fixture()))
                .isEqualTo(Fixtures.Presence.GONE);
        assertThat(scene.fog.lightsOn()).isZero();
        assertThat(row(scene.idle(1))).isEqualTo("ooo.................");
    }

    @Test
    void aUnitInsideIsUnseenAndUnlitEvenWithoutFog() {
        Scene scene = watch(Arena.open(80, 40).setting(Scene.setting(List.of(), Status.LASTING, NIGHT)), BEARER, 1);

        scene.tick(() -> scene.units.goInside(OTHER));

        assertThat(scene.fog.seesUnit(RED, OTHER)).isFalse();
        assertThat(scene.fog.seesUnit(BLUE, OTHER)).isTrue();
        assertThat(scene.told(BLUE, Fixtures.Type.LIGHT)).isEmpty();
    }

    @Test
    void aGapMadeInTheDarkShowsNothingUntilItIsSeen() {
        Scene scene = watch(arena(NIGHT, prop(PALISADE, 6, 10), prop(LAMP, 12, 10)));

        assertThat(scene.act(() -> scene.destroy(6, 10)).sees(RED, 12, 10)).isFalse();
        assertThat(scene.act(() -> scene.move(EYE, 4, 10)).sees(RED, 12, 10)).isTrue();
    }

    @Test
    void aHiddenChangeDoesNotHurryASidesFog() {
        Scene scene = watch(arena(DAY, prop(PALISADE, 40, 10)));

        scene.tick(() -> {
            scene.move(EYE, 1, 10);
            scene.destroy(40, 10);
        });

        assertThat(scene.sees(RED, 9, 10)).isFalse();
        assertThat(scene.idle(4).sees(RED, 9, 10)).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"0, true, 0", "1, false, 1"})
    void shadowsAreCastOnlyForALightThatAsks(int lamp, boolean litBehind, int casts) {
        Scene scene = watch(arena(NIGHT, prop(lamp, 8, 12), prop(PALISADE, 8, 11)));

        assertThat(scene.sees(RED, 8, 10)).isEqualTo(litBehind);
        assertThat(scene.counters.lightCasts).isEqualTo(casts);
    }

    private static Scene watch(Arena arena) {
        return new Scene(arena.put("eye", RED, WATCHER, 0.5, 10.5));
    }

    private static Scene watch(Arena arena, Arena.Type other, int cellX) {
        return new Scene(arena.put("eye", RED, WATCHER, 0.5, 10.5).put("other", BLUE, other, cellX + 0.5, 10.5));
    }

    private static String row(Scene scene) {
        return IntStream.range(0, 20)
                .mapToObj(x -> scene.sees(RED, x, 10) ? "o" : ".")
                .collect(Collectors.joining());
    }
}
