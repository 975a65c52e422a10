package dev.warhost.server.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.Frame;
import dev.warhost.server.hosting.RandomBattles;
import dev.warhost.server.recording.Entry.Footage;
import dev.warhost.server.recording.Entry.Footage.Part;
import dev.warhost.server.replication.Film;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FilmTest {
    private static final int SEEDS = Integer.getInteger("oracle.seeds", 1);
    private static final int PLENTY = 1 << 24;
    private static final double PRECISION = 1.0 / 16;

    private static final String BRAWL = """
            seed: 3
            victory: none
            map: {width: 64, height: 64}
            abilities: {jab: {range: 4, cooldown: 200ms, effects: [{damage: 1}]}}
            kinds: {rover: {health: 9000, speed: 5, brain: wander}, archer: {health: 9000, brain: guard, abilities: [jab]}}
            teams:
              - {name: red, units: [{kind: rover, count: 300, area: [0, 0, 64, 64]}]}
              - {name: blue, units: [{kind: archer, count: 100, area: [0, 0, 64, 64]}]}
            """;

    static Stream<String> battles() {
        return IntStream.rangeClosed(1, SEEDS)
                .boxed()
                .flatMap(seed -> Stream.of(
                        RandomBattles.melee(seed),
                        RandomBattles.tactics(seed, false),
                        RandomBattles.tactics(seed, true)));
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("battles")
    void everyFrameShowsTheWholeBattleAsItIs(String yaml) {
        Take take = new Take(yaml, new RecorderSettings(2, PLENTY));
        Random random = new Random(take.battle.scenario().seed());
        Screen screen = new Screen();
        int shown = 0;
        int compared = 0;
        while (take.battle.tick() < 300) {
            take.play(1, random);
            List<Entry> fresh = take.entries.subList(shown, take.entries.size());
            shown = take.entries.size();
            screen.watch(fresh);
            if (!footage(fresh, Part.FRAME).isEmpty()) {
                assertUnitsAreTrue(screen.picture, take);
                assertSameButForPlaces(screen, filmedAfresh(take));
                compared++;
            }
        }
        assertThat(compared).isGreaterThanOrEqualTo(30);
        assertThat(screen.events()).extracting(Frame.Event::type).contains("ability", "hit", "died");
    }

    @Test
    void watchingFromAnyKeyframeEndsInTheSamePicture() {
        Take take = new Take(RandomBattles.tactics(2, false), RecorderSettings.DEFAULT).play(430, new Random(2));
        Screen whole = new Screen().watch(take.entries);

        assertThat(footage(take.entries, Part.KEYFRAME)).hasSizeGreaterThan(1).allSatisfy(keyframe -> {
            Screen late = new Screen()
                    .watch(List.copyOf(footage(take.entries, Part.BRIEFING)))
                    .watch(take.entries.subList(take.entries.indexOf(keyframe), take.entries.size()).stream()
                            .filter(entry -> !(entry instanceof Footage part && part.part() == Part.BRIEFING))
                            .toList());
            assertUnitsAreTrue(late.picture, take);
            assertSameButForPlaces(late, whole);
        });
    }

    @ParameterizedTest
    @CsvSource({"2, 20", "0.5, 5", "20, 200", "1000, 200", "0, 0"})
    void framesComeAtTheRateThatIsSet(double perSecond, int inTenSeconds) {
        Take take = new Take(BRAWL, new RecorderSettings(perSecond, PLENTY)).ticks(200);

        assertThat(footage(take.entries, Part.FRAME)).hasSize(inTenSeconds);
    }

    @Test
    void eventsKeepTheirOwnTicks() {
        Take take = new Take(BRAWL, RecorderSettings.DEFAULT);
        List<Integer> ticks = new ArrayList<>();
        while (take.battle.tick() < 40) {
            take.step();
            IntStream.range(0, take.battle.events().count()).forEach(event -> ticks.add(take.battle.tick()));
        }

        assertThat(ticks).anyMatch(tick -> tick % 10 != 0);
        assertThat(new Screen().watch(take.entries).frames)
                .flatMap(frame ->
                        frame.events().stream().map(event -> frame.tick()).toList())
                .isEqualTo(ticks);
    }

    @Test
    void aLargeBattleIsThinnedToTheByteRateAndStaysExact() {
        int seconds = 20;
        int rate = 4096;
        Take free = new Take(BRAWL, new RecorderSettings(2, PLENTY)).ticks(20 * seconds);
        Take thinned = new Take(BRAWL, new RecorderSettings(2, rate)).ticks(20 * seconds);
        List<Footage> later = Take.only(Footage.class, thinned.entries).stream()
                .filter(footage -> footage.tick() > 0)
                .toList();
        int lastTick = later.get(later.size() - 1).tick();

        assertThat(bytesOf(Take.only(Footage.class, free.entries))).isGreaterThan(3L * rate * seconds);
        // A second's worth is saved up at the start, and the last frame's debt is not paid off yet.
        assertThat(bytesOf(later.stream()
                        .filter(footage -> footage.tick() < lastTick)
                        .toList()))
                .isBetween((long) rate * seconds / 2, (long) rate * (seconds + 1));
        thinned.recorder.pause();
        Screen screen = new Screen().watch(thinned.entries);
        assertUnitsAreTrue(screen.picture, thinned);
        assertThat(screen.events())
                .isNotEmpty()
                .hasSizeLessThan(new Screen().watch(free.entries).events().size());
        assertThat(thinned.battle.hash()).isEqualTo(free.battle.hash());
    }

    private static List<Footage> footage(List<Entry> entries, Part part) {
        return Take.only(Footage.class, entries).stream()
                .filter(footage -> footage.part() == part)
                .toList();
    }

    private static long bytesOf(List<Footage> footage) {
        return footage.stream()
                .mapToLong(each -> RecordingWriter.encode(each).length)
                .sum();
    }

    /** It owes nothing to the tracking of changes. */
    private static Screen filmedAfresh(Take take) {
        Film film = new Film("take", take.battle);
        byte[] keyframe = film.keyframe();
        return new Screen().show(film.briefing()).show(keyframe);
    }

    private static void assertUnitsAreTrue(Picture picture, Take take) {
        Units units = take.battle.units();
        assertThat(picture.entities()).hasSize(take.living().length);
        for (int slot : take.living()) {
            Entity shown = picture.entity(units.id[slot]);
            assertThat(shown.x()).isCloseTo(Fixed.toCells(units.x[slot]), within(PRECISION));
            assertThat(shown.y()).isCloseTo(Fixed.toCells(units.y[slot]), within(PRECISION));
            assertThat(shown.health()).isEqualTo(units.health[slot]);
        }
    }

    private static void assertSameButForPlaces(Screen actual, Screen expected) {
        assertThat(described(actual, actual.picture)).isEqualTo(described(expected, actual.picture));
        assertThat(actual.picture.props()).containsExactlyInAnyOrderElementsOf(expected.picture.props());
        assertThat(actual.picture.cells()).containsExactlyInAnyOrderElementsOf(expected.picture.cells());
        assertThat(actual.picture.lights()).containsExactlyInAnyOrderElementsOf(expected.picture.lights());
        assertThat(actual.picture.sky()).isEqualTo(expected.picture.sky());
        assertThat(actual.picture.turn()).isEqualTo(expected.picture.turn());
    }

    /** A cooldown that has run out is not taken back. */
    private static List<String> described(Screen screen, Picture now) {
        int time = now.turn() == null ? now.tick() : now.turn().round();
        return screen.picture.entities().stream()
                .sorted(Comparator.comparing(Entity::id))
                .map(unit -> Stream.of(
                                unit.id(),
                                unit.kind(),
                                unit.team(),
                                unit.members(),
                                unit.statuses(),
                                unit.inside(),
                                unit.energy(),
                                unit.actions(),
                                unit.moves(),
                                unit.cooldowns().stream()
                                        .filter(cooldown -> cooldown.until() > time)
                                        .toList())
                        .toList()
                        .toString())
                .toList();
    }
}
