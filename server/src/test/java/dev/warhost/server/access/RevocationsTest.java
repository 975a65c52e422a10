package dev.warhost.server.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RevocationsTest {
    @TempDir
    Path data;

    private Instant now = Instant.parse("2030-01-01T00:00:00Z");

    @Test
    void aRevocationConcernsOneSeatOfOneBattleAndOutlivesTheProcess() throws IOException {
        Revocations before = load();
        before.revoke("b1", "spectator");
        before.revoke("b1", "spectator");
        before.revoke("b2", null);

        Revocations after = load();
        assertThat(after.generation("b1", "spectator")).isEqualTo(2);
        assertThat(after.generation("b1", null)).isZero();
        assertThat(after.generation("b1", "bob")).isZero();
        assertThat(after.generation("b2", null)).isOne();
        assertThat(after.generation("b2", "spectator")).isZero();
    }

    @Test
    void aTicketOfALaterGenerationIsNoWayRound() throws IOException {
        Revocations revocations = load();
        revocations.revoke("b1", "ann");
        assertThat(new Long[] {0L, 1L, 2L})
                .filteredOn(generation -> revocations.honours(new Ticket("b1", "ann", "red", generation)))
                .containsExactly(1L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{\"battle\": \"b1\", \"sea", "[]"})
    void aDamagedFileIsSetAsideAndRevokesAllOfThatBattlesTickets(String damage) throws IOException {
        load().revoke("b1", "ann");
        Files.writeString(data.resolve("revoked/b1.json"), damage);

        long generation = load().generation("b1", "bob");
        now = now.plusSeconds(60);
        assertThat(load().generation("b1", "ann")).isEqualTo(generation).isGreaterThan(1);
        assertThat(load().generation("b2", "ann")).isZero();
        assertThat(data.resolve("revoked")).isDirectoryContaining("glob:**/b1-*.damaged");
    }

    @Test
    void oneThatCannotBeSavedSaysSoAndHoldsMeanwhile() throws IOException {
        Revocations revocations = load();
        Files.createFile(data.resolve("revoked"));
        assertThatThrownBy(() -> revocations.revoke("b1", "ann")).isInstanceOf(IOException.class);
        assertThat(revocations.generation("b1", "ann")).isOne();
    }

    @Test
    void theyAreForgottenOnlyWhenTheBattleIsGoneAndTheyAreOld() throws IOException {
        Revocations revocations = load();
        revocations.revoke("gone", "ann");
        revocations.revoke("hosted", "ann");
        now = now.plus(Tickets.LIFETIME).plusSeconds(1);
        revocations.revoke("recent", "ann");
        revocations.forgetOld("hosted"::equals);
        assertThat(data.resolve("revoked").toFile().list()).containsExactlyInAnyOrder("hosted.json", "recent.json");
    }

    private Revocations load() throws IOException {
        Revocations loaded = new Revocations(new FolderDrawer(data.resolve("revoked")), () -> now);
        loaded.takeUp("");
        return loaded;
    }
}
