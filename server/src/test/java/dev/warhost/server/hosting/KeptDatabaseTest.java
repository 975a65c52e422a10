package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.KeptDataFolderTest.idOf;
import static dev.warhost.server.hosting.RecoveryTest.hero;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.access.Revocations;
import dev.warhost.server.database.CreationKeys;
import dev.warhost.server.database.Node;
import dev.warhost.server.database.Postgres;
import dev.warhost.server.notices.KeptNotices;
import dev.warhost.server.recording.Input;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A database of schema 1, as a crash left it. Every release must migrate it, and find all that it holds. */
@Tag("postgres")
class KeptDatabaseTest {
    private static final Path DUMP = Path.of("src/test/resources/database-schema-1.sql");

    @RegisterExtension
    static final Postgres KEPT = new Postgres(scratch -> {
        scratch.migrateToSchemaOne();
        scratch.run(Files.readString(DUMP));
    });

    @Test
    void itsBattlesRevocationAndNoticeAreAllThere() throws IOException {
        Site site = PostgresStorage.site(KEPT, 1).bootAfter(Duration.ofDays(3));
        Node node = PostgresStorage.of(site).node;
        String skirmish = idOf(site, "Skirmish");
        String over = idOf(site, "Over");
        Bot red = site.join(skirmish, "red");
        Bot blue = site.join(skirmish, "blue");
        site.ticks(5);
        blue.endTurn();
        site.ticks(5).shutDown();
        Revocations revocations = new Revocations(node.drawer("revoked"), site.wall);
        revocations.takeUp("");

        assertThat(site.storage.damaged()).isEmpty();
        assertThat(red.last(ServerMessage.Welcome.class).lastSeq()).isEqualTo(2);
        assertThat(red.picture.entity(hero(red).get(0)).y()).isEqualTo(3.5);
        assertThat(blue.results()).as("its turn, which only the log gives it").containsExactly("ok");
        assertThat(site.recordedInputs(skirmish, Input.Give.class)).hasSize(1);
        assertThat(site.battle(over).status().state()).isEqualTo(BattleStatus.State.FINISHED);
        assertThat(site.recording(over).ended()).isNotNull();
        assertThat(revocations.generation(skirmish, "blue")).isOne();
        assertThat(KeptNotices.ids(node.drawer("notices"))).containsExactly(over + "-ended");
        assertThat(new CreationKeys(KEPT.database()).tie("key", "0000020000000001", List.of()))
                .isEqualTo(skirmish);
    }
}
