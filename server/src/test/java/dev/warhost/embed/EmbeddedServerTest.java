package dev.warhost.embed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.warhost.api.Plugin;
import dev.warhost.protocol.client.BattleClient;
import dev.warhost.protocol.client.ClientOptions;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.plugins.Inline;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class EmbeddedServerTest {
    private static final String RACE = """
            map: {width: 4, height: 1}
            waitForPlayers: true
            kinds: {runner: {}}
            teams: [{name: red, seats: [{id: ann}], units: [{kind: runner, at: [0.5, 0.5]}]}]
            victory: none
            goals: [{plugin: walkover}]
            """;
    private static final Plugin WALKOVER = new Inline(
            "race",
            registry -> registry.victory(
                    "walkover", with -> ruling -> ruling.win(ruling.view().team("red"))));

    @Test
    void aClientPlaysABattleWithTheHostsOwnRule() throws Exception {
        try (EmbeddedServer server =
                EmbeddedServer.builder().plugin(WALKOVER).tickThreads(1).start()) {
            EmbeddedBattle battle = server.createBattle(RACE);
            assertThat(battle.seats()).containsExactly("ann");
            assertThat(battle.outcome()).isEmpty();
            assertThat(battle.url().getPort())
                    .isEqualTo(server.port())
                    .isEqualTo(server.url().getPort());
            CompletableFuture<ServerMessage.Ended> ended = new CompletableFuture<>();
            ClientOptions options = ClientOptions.defaults().withListener((message, picture) -> {
                if (message instanceof ServerMessage.Ended end) {
                    ended.complete(end);
                }
            });

            try (BattleClient ann = BattleClient.connect(battle.url(), battle.ticket("ann"), options)
                    .get()) {
                assertThat(ann.ready().get().ok()).isTrue();
                assertThat(ended.get().reason()).isEqualTo("walkover");
            }

            assertThat(outcomeOf(battle).winners()).containsExactly("red");
        }
    }

    @Test
    void aBattleFromAFileCanBeEnded(@TempDir Path folder) throws Exception {
        try (EmbeddedServer server = EmbeddedServer.builder().plugin(WALKOVER).start()) {
            EmbeddedBattle battle = server.createBattle(Files.writeString(folder.resolve("race.yaml"), RACE));
            battle.end();
            assertThat(outcomeOf(battle).reason()).isEqualTo("deleted");
        }
    }

    @Test
    void aMistakeSaysWhatItIs(@TempDir Path folder) throws IOException {
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        EmbeddedServer.builder().plugins(folder.resolve("gone")).start())
                .withMessageContaining("the plugins folder does not exist");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> EmbeddedServer.builder().ticketSecret("short").start());
        EmbeddedServer server = EmbeddedServer.builder().start();
        try (server) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> server.createBattle(RACE))
                    .withMessageContaining("request:6: ");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> server.createBattle("scenario: skirmish").ticket("nobody"))
                    .withMessageContaining("no seat \"nobody\"");
            assertThatIOException()
                    .isThrownBy(
                            () -> EmbeddedServer.builder().port(server.port()).start());
        }
        assertThatIllegalStateException()
                .isThrownBy(() -> server.createBattle(RACE))
                .withMessage("the server is closed");
    }

    private static EmbeddedBattle.Outcome outcomeOf(EmbeddedBattle battle) throws InterruptedException {
        while (battle.outcome().isEmpty()) {
            Thread.sleep(5);
        }
        return battle.outcome().orElseThrow();
    }
}
