package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.RecoveryTest.hero;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.recording.Input;
import dev.warhost.server.storage.FolderStore;
import dev.warhost.server.storage.MemoryDisk;
import dev.warhost.sim.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A data folder of format 1, as a crash left it. Every release must resume its battles. */
class KeptDataFolderTest {
    private static final Path FOLDER = Path.of("src/test/resources/data-format-1");
    private static final int FORMAT_1_RULES = 1;

    /** Once the rules have moved on, the sample stands for what a release wrote, and must stay as it is. */
    @BeforeAll
    static void writeIfAsked() throws IOException {
        if (System.getProperty("recordings.write") == null || Rules.VERSION != FORMAT_1_RULES) {
            return;
        }
        Site site = new Site(1).boot();
        Bot walker = site.join(site.create(RecoveryTest.FIELD + "name: Field"), "red");
        String skirmish = site.create(TurnHostingTest.SKIRMISH + "name: Skirmish");
        Bot player = site.join(skirmish, "red");
        site.battle(site.create(RecoveryTest.FIELD + "name: Over")).end();
        site.create("{scenario: village, seed: 1}");
        site.ticks(2);
        walker.order(Order.move(hero(walker), 60.5, 30.5));
        player.order(Order.move(hero(player), 2.5, 3.5));
        site.ticks(20).shutDown().boot().pass(Duration.ofSeconds(2));
        Bot back = site.join(skirmish, "red");
        back.seq = player.seq;
        back.endTurn(); // This is in the log alone.
        site.ticks(4);

        for (Path file : files()) {
            Files.delete(file);
        }
        for (String folder : FolderStore.FOLDERS) {
            for (String name : disk(site).names(folder)) {
                Files.write(
                        Files.createDirectories(FOLDER.resolve(folder)).resolve(name),
                        disk(site).bytes(folder + "/" + name));
            }
        }
    }

    @ParameterizedTest(name = "{0} rules versions later")
    @ValueSource(ints = {0, 1})
    void itsBattlesGoOn(int later) throws IOException {
        Site site = new Site(1);
        for (Path file : files()) {
            disk(site).put(file.getParent().getFileName() + "/" + file.getFileName(), Files.readAllBytes(file));
        }
        site.rules += later;

        site.bootAfter(Duration.ofDays(7));
        Bot walker = site.join(idOf(site, "Field"), "red");
        Bot blue = site.join(idOf(site, "Skirmish"), "blue");
        Bot villager = site.join(idOf(site, "Village"), null);
        site.ticks(5);
        blue.endTurn();
        site.ticks(500).shutDown();

        assertThat(site.storage.damaged()).isEmpty();
        assertThat(site.battle(idOf(site, "Over")).status().state()).isEqualTo(State.FINISHED);
        assertThat(walker.last(ServerMessage.Welcome.class).lastSeq()).isOne();
        assertThat(site.battle(idOf(site, "Field")).battle().units().count()).isEqualTo(21);
        assertThat(site.recordedInputs(idOf(site, "Field"), Input.Give.class)).hasSize(1);
        assertThat(blue.results()).containsExactly("ok");
        assertThat(List.of(blue.picture.entity(hero(blue).get(0))))
                .extracting(Entity::x, Entity::y, Entity::health)
                .containsExactly(tuple(2.5, 3.5, 40));
        assertThat(walker.events()).as("its order, carried out").isNotEmpty();
        assertThat(villager.picture.props()).isNotEmpty();
    }

    private static MemoryDisk disk(Site site) {
        return ((FolderStorage) site.storage).disk;
    }

    static String idOf(Site site, String name) {
        return site.host.battles().stream()
                .filter(battle -> battle.status().name().equals(name))
                .findFirst()
                .orElseThrow()
                .id();
    }

    private static List<Path> files() throws IOException {
        try (Stream<Path> all = Files.walk(FOLDER)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
