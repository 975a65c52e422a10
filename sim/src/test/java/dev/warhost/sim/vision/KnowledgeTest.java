package dev.warhost.sim.vision;

import static dev.warhost.sim.Arena.BLUE;
import static dev.warhost.sim.Arena.GREEN;
import static dev.warhost.sim.Arena.RED;
import static dev.warhost.sim.vision.Knowledge.ALL_SEEING;
import static dev.warhost.sim.vision.Scene.BEARER;
import static dev.warhost.sim.vision.Scene.DAY;
import static dev.warhost.sim.vision.Scene.NIGHT;
import static dev.warhost.sim.vision.Scene.PALISADE;
import static dev.warhost.sim.vision.Scene.WATCHER;
import static dev.warhost.sim.vision.Scene.arena;
import static dev.warhost.sim.vision.Scene.prop;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.sim.Arena;
import dev.warhost.sim.rules.CellKind;
import dev.warhost.sim.rules.Script;
import dev.warhost.sim.rules.Status;
import dev.warhost.sim.rules.TurnRules;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Fixed;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KnowledgeTest {
    @Test
    void aPropDestroyedInTheFogStandsUntilItsPlaceIsSeen() {
        Scene scene = watch(arena(DAY, prop(PALISADE, 30, 10)));

        scene.act(() -> scene.destroy(30, 10));
        assertPalisade(scene, RED, true);
        assertPalisade(scene, ALL_SEEING, false);

        scene.act(() -> scene.move(0, 25, 10));
        assertPalisade(scene, RED, false);
        assertThat(scene.fixtures(Fixtures.Type.PROP).changedCount()).isEqualTo(1);

        assertPalisade(scene.act(() -> scene.move(0, 0, 10)), RED, false);
    }

    @Test
    void aCellEffectIsKnownOnlyWhileItIsSeen() {
        Scene scene = watch(arena(DAY));
        Fixtures cells = scene.fixtures(Fixtures.Type.CELL);

        scene.tick(() -> scene.field.cover(5, 10, Scene.MUD));
        assertThat(scene.knowledge.effectAt(RED, 5, 10)).isEqualTo(Scene.MUD);
        assertThat(scene.knowledge.costPercent(RED, 5, 10)).isEqualTo(300);
        assertThat(Told.of(cells, 0, RED).bounds()).isEqualTo(inCells(5, 10, 6, 11));

        scene.act(() -> scene.move(0, 40, 10));
        assertThat(scene.knowledge.effectAt(RED, 5, 10)).isEqualTo(CellKind.NONE);
        assertThat(scene.knowledge.costPercent(RED, 5, 10)).isEqualTo(100);

        scene.tick(() -> scene.field.clear(5, 10, Scene.MUD));
        assertThat(cells.describe(0, RED, new Fixture())).isEqualTo(Fixtures.Presence.HIDDEN);
        assertThat(cells.describe(0, ALL_SEEING, new Fixture())).isEqualTo(Fixtures.Presence.GONE);
    }

    @Test
    void paddingFollowsTheWeatherEverywhereAndFireOnlyInSight() {
        Scene scene = watch(arena(DAY, prop(Scene.FOAM, 50, 10), prop(PALISADE, 30, 10)));
        Fixtures props = scene.fixtures(Fixtures.Type.PROP);

        scene.tick(() -> {
            scene.field.setWeather(Scene.MIST);
            scene.field.cover(30, 10, Scene.FIRE);
        });

        assertThat(Told.of(props, 0, RED).padding()).isEqualTo(7);
        assertThat(Told.of(props, 0, RED).bounds().get(0)).isEqualTo(50 * Fixed.CELL - 7);
        assertThat(Told.of(props, 1, RED).padding()).isZero();
        assertThat(Told.of(props, 1, ALL_SEEING).padding()).isEqualTo(3);
    }

    @Test
    void aMoonbeamFollowsTheMemoryOfItsPropFarOutOfSight() {
        Scene scene = new Scene(arena(NIGHT, prop(Scene.MOON, 2, 30)).put("eye", RED, WATCHER, 50.5, 13.5));

        scene.act(() -> scene.destroy(2, 30));
        assertThat(scene.sees(RED, 43, 13)).isTrue();
        assertThat(scene.told(RED, Fixtures.Type.LIGHT).get(0).bounds()).isEqualTo(inCells(1.2, 12.2, 44.8, 31.8));
        assertThat(scene.told(ALL_SEEING, Fixtures.Type.LIGHT)).isEmpty();

        assertThat(scene.act(() -> scene.move(0, 10, 30)).told(RED, Fixtures.Type.LIGHT))
                .isEmpty();
    }

    @Test
    void aLightNamesItsOwnerAndHasAnIdOfItsOwn() {
        Scene scene = new Scene(arena(DAY, prop(Scene.LAMP, 3, 3)).put("bearer", RED, BEARER, 0.5, 0.5));
        scene.tick(() -> scene.field.cover(2, 2, Scene.FIRE));
        List<Integer> owners = List.of(
                scene.told(RED, Fixtures.Type.PROP).get(0).id(),
                scene.told(RED, Fixtures.Type.CELL).get(0).id(),
                scene.units.id[0]);

        List<Told> lights = scene.told(RED, Fixtures.Type.LIGHT);

        assertThat(lights).extracting(Told::source).containsExactlyInAnyOrderElementsOf(owners);
        assertThat(lights).extracting(Told::id).doesNotHaveDuplicates().doesNotContainAnyElementsOf(owners);
    }

    @Test
    void aBareBattleHasNoFixtures() {
        assertThat(watch(Arena.open(20, 20).fog()).knowledge.fixtures()).isEmpty();
    }

    @Test
    void withoutFogASideKnowsTheTruthAndItsVersionFollowsIt() {
        Scene scene = watch(
                Arena.open(80, 40).setting(Scene.setting(List.of(prop(PALISADE, 30, 10)), Status.LASTING, NIGHT)));
        int version = scene.knowledge.version(RED);
        assertThat(scene.idle(5).knowledge.version(RED)).isEqualTo(version);

        assertPalisade(scene.tick(() -> scene.destroy(30, 10)), RED, false);
        assertThat(scene.knowledge.version(RED)).isNotEqualTo(version);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void inDeploymentASideSeesItsZoneAndNoEnemy(boolean fog) {
        Script zones =
                new Script(List.of(new Zone("west", 0, 0, 4, 4), new Zone("east", 4, 0, 4, 4)), List.of(), List.of());
        Arena arena = Arena.open(80, 40)
                .sides(0, 1, 2)
                .script(zones)
                .turns(new TurnRules(TurnRules.Order.TEAMS, true, 0, List.of(0, 1, Zone.NONE), 0))
                .setting(Scene.setting(List.of(), Status.LASTING, DAY))
                .put("red", RED, WATCHER, 3.5, 0.5)
                .put("blue", BLUE, BEARER, 4.5, 0.5)
                .put("intruder", GREEN, BEARER, 1.5, 1.5);
        Scene scene = new Scene(fog ? arena.fog() : arena);
        scene.act(() -> scene.field.cover(5, 1, Scene.FIRE));
        int version = scene.knowledge.version(RED);

        assertThat(scene.view(RED).cardinality()).isEqualTo(15);
        assertThat(IntStream.range(0, 3).filter(slot -> scene.fog.seesUnit(RED, slot)))
                .containsExactly(0);
        assertThat(scene.told(RED, Fixtures.Type.LIGHT)).isEmpty();
        assertThat(scene.told(RED, Fixtures.Type.CELL)).isEmpty();
        assertThat(scene.fog.isSettled()).isTrue();

        scene.tick(scene.fog::endDeployment);

        assertThat(IntStream.range(0, 3)).allMatch(slot -> scene.fog.seesUnit(RED, slot));
        assertThat(scene.told(RED, Fixtures.Type.LIGHT)).hasSize(3);
        assertThat(scene.sees(RED, 79, 39)).isEqualTo(!fog);
        assertThat(scene.knowledge.version(RED)).isNotEqualTo(version);
    }

    private static Scene watch(Arena arena) {
        return new Scene(arena.put("eye", RED, WATCHER, 0.5, 10.5));
    }

    private static List<Integer> inCells(double... cells) {
        return Arrays.stream(cells).mapToObj(Fixed::fromCells).toList();
    }

    private static void assertPalisade(Scene scene, int side, boolean stands) {
        Knowledge knowledge = scene.knowledge;
        int y = Fixed.centre(10);
        assertThat(knowledge.walkable(side, 30, 10)).isEqualTo(!stands);
        assertThat(knowledge.cover(side, 30, 10)).isEqualTo(stands ? 5000 : 0);
        assertThat(knowledge.hasFragileProp(side, 30, 10)).isEqualTo(stands);
        assertThat(knowledge.sightLine(side, Fixed.centre(28), y, Fixed.centre(32), y))
                .isEqualTo(!stands);
        assertThat(scene.told(side, Fixtures.Type.PROP)).hasSize(stands ? 1 : 0);
    }
}
