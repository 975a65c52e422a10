package dev.warhost.server.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.client.Prop;
import dev.warhost.protocol.message.Frame;
import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.RandomBattles;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recording.Verification.Result;
import dev.warhost.sim.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Recordings that another process made, on JDK 17. One holds the format still, and the others the rules. With {@code
 * -Drecordings.write} they are made again.
 */
class KeptRecordingsTest {
    private static final Path FOLDER = Path.of("src/test/resources/recordings");
    private static final Path FORMAT_1 = FOLDER.resolve("format-1.recording");
    private static final int FORMAT_1_RULES = 1;
    private static final int TICKS = 240;

    /** What the random battles lack: sleepers, spawners, doors and a crowd at a gap. */
    private static final String SIEGE = """
            seed: 1
            fog: true
            victory: none
            activation: true
            map:
              width: 200
              height: 24
              props: [{kind: wall, count: 200, area: [20, 0, 20, 24]}, {kind: gate, count: 20, area: [14, 0, 4, 24]}]
            props: {wall: {blocks: true, health: 30}, gate: {door: true}}
            abilities: {bite: {range: 1.5, cooldown: 500ms, effects: [{damage: {min: 2, max: 9}}]}}
            kinds:
              guard: {health: 200, speed: 5, sight: 12, brain: guard, abilities: [bite]}
              ghoul: {health: 20, speed: 4, brain: hunt, abilities: [bite]}
              idler: {brain: wander}
            spawners: {pit: {team: dead, kind: ghoul, area: [42, 0, 8, 24], cap: 60, every: 1s, count: 10}}
            teams:
              - {name: living, units: [{kind: guard, count: 40, area: [2, 4, 8, 16]}]}
              - {name: dead, seats: [], units: [{kind: idler, count: 60, area: [60, 0, 140, 24]}]}
            """;

    @BeforeAll
    static void writeIfAsked() throws IOException {
        if (System.getProperty("recordings.write") == null) {
            return;
        }
        // Once the rules have moved on, the sample stands for what a release wrote, and must stay as it is.
        if (Rules.VERSION == FORMAT_1_RULES) {
            Files.write(FORMAT_1, Sample.take().bytes());
        }
        Library bundle = new Library(null);
        keep("melee", new Take(RandomBattles.melee(1), Take.NO_FOOTAGE));
        keep("tactics", new Take(RandomBattles.tactics(1, false), Take.NO_FOOTAGE));
        keep("turns", new Take(RandomBattles.tactics(2, true), Take.NO_FOOTAGE));
        keep("initiative", new Take(RandomBattles.tactics(3, true), Take.NO_FOOTAGE));
        keep("village", new Take(bundle.open("village").withSeed(1), Take.NO_FOOTAGE).step(new Input.Autoplay()));
        keep("siege", new Take(SIEGE, Take.NO_FOOTAGE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"melee", "tactics", "turns", "initiative", "village", "siege"})
    void hashesChangeOnlyWithTheRulesVersion(String name) throws IOException {
        Verification found = Take.verify(Files.readAllBytes(fileOf(name)));

        assertThat(found.result())
                .as(
                        "%s. If the change is meant, raise Rules.VERSION unless no release has had it, and run this "
                                + "test with -Drecordings.write",
                        found)
                .isEqualTo(Result.VERIFIED);
        assertThat(found.agreedUntil()).isGreaterThan(100);
    }

    @Test
    void formatOneIsReadForEver() throws IOException {
        byte[] file = Files.readAllBytes(FORMAT_1);
        Recording recording = Take.open(file);
        List<Entry> entries = Take.entriesOf(file);

        assertThat(recording.tail()).isEqualTo(Recording.Tail.CLEAN);
        assertThat(recording.header())
                .extracting(Entry.Header::name, Entry.Header::seed, Entry.Header::rules, Entry.Header::tickRate)
                .containsExactly("Sample", 7L, FORMAT_1_RULES, 20);
        assertThat(recording.plan(Plugins.NONE).scenario().teams()).hasSize(2);
        assertThat(recording.ended()).isEqualTo(new Entry.Ended(330, List.of("red"), "enough"));
        assertThat(Take.only(Entry.Command.class, entries))
                .map(command ->
                        command.tick() + " " + command.input().getClass().getSimpleName())
                .containsExactly(
                        "1 SwingDoor",
                        "1 AddSeat",
                        "2 Give",
                        "3 Afflict",
                        "100 Spawn",
                        "100 Resign",
                        "101 EndTurn",
                        "101 TimeOut",
                        "101 Autoplay",
                        "101 StandIn",
                        "330 End");
        assertThat(Take.only(Entry.Note.class, entries)).containsExactly(new Entry.Note(100, "seats", "[\"guest\"]"));
        assertThat(Take.verify(file).result())
                .isEqualTo(Rules.VERSION == FORMAT_1_RULES ? Result.VERIFIED : Result.OTHER_RULES);
    }

    @Test
    void formatOneIsWatchedForEver() throws IOException {
        Screen screen = new Screen().watch(Take.entriesOf(Files.readAllBytes(FORMAT_1)));

        assertThat(screen.picture.tick()).isEqualTo(330);
        assertThat(screen.picture.entities())
                .extracting(Entity::ref, Entity::team, Entity::data)
                .containsExactly(tuple("hero", "red", "{\"skin\":\"gold\"}"));
        assertThat(screen.picture.props())
                .extracting(Prop::kind, Prop::open)
                .containsExactlyInAnyOrder(tuple("gate", true), tuple("lamp", null));
        assertThat(screen.picture.cells()).hasSize(2);
        assertThat(screen.picture.lights()).hasSize(1);
        assertThat(screen.picture.sky().period()).isEqualTo("night");
        assertThat(screen.events())
                .map(Frame.Event::type)
                .filteredOn("died"::equals)
                .hasSize(3);
    }

    private static void keep(String name, Take take) throws IOException {
        Files.write(fileOf(name), take.play(TICKS, new Random(1)).bytes());
    }

    private static Path fileOf(String name) {
        return FOLDER.resolve("rules-" + name + ".recording");
    }
}
