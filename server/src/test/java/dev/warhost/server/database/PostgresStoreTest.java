package dev.warhost.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.Store;
import dev.warhost.server.storage.Store.Part;
import dev.warhost.server.storage.Store.Stored;
import dev.warhost.server.storage.StoreAwayException;
import dev.warhost.server.storage.StoreContract;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.Locale;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("postgres")
class PostgresStoreTest extends StoreContract {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    private Instant now = Instant.parse("2030-01-01T00:00:00Z");

    @Override
    protected Store open() throws IOException {
        return openOn(POSTGRES.database());
    }

    @Override
    protected byte[] foundAside(String battle, Part part) {
        return POSTGRES.setAside(battle, part.name().toLowerCase(Locale.ROOT));
    }

    @Test
    void aPartIsAsOldAsItsLastPiece() throws IOException {
        record(ONE, "a");
        now = now.plusSeconds(90);
        store.write(ONE, Part.RECORDING, 1, bytes("b"));
        store.sync(ONE, Part.RECORDING);

        assertThat(store.list(Part.RECORDING, "")).containsExactly(new Stored(ONE, 2, now));
    }

    @Test
    void anyNodeExpiresAFinishedBattlesRecordingAndNoneAnUnfinishedOnes() throws IOException {
        record(ONE, "finished");
        record(TWO, "unfinished");
        store.replace(TWO, Part.PLAN, bytes("plan"));

        Store stranger = Node.holding(POSTGRES.database()).store;
        stranger.expire(ONE);
        stranger.expire(TWO);

        assertThat(store.list(Part.RECORDING, "")).extracting(Stored::battle).containsExactly(TWO);
    }

    @ParameterizedTest(name = "of {0} bytes")
    @ValueSource(ints = {1, Store.SLICE_BYTES})
    void aMissingPieceIsDamageAndNotTheEnd(int length) throws IOException {
        String piece = "x".repeat(length);
        record(ONE, piece, piece, "end");
        POSTGRES.run("delete from pieces where start = ?", length);

        assertThatThrownBy(() -> text(ONE, Part.RECORDING))
                .isInstanceOf(DamageException.class)
                .hasMessage("its recording has a gap at byte " + length);
    }

    @Test
    void aPartThatIsDeletedWhileItIsReadDoesNotSeemToEndEarly() throws IOException {
        record(ONE, "x".repeat(Store.SLICE_BYTES), "end");

        try (InputStream in = store.read(ONE, Part.RECORDING, 0)) {
            assertThat(in.read()).isEqualTo('x');
            store.expire(ONE);
            assertThatIOException().isThrownBy(in::readAllBytes);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"NOT_SENT", "ANSWER_LOST"})
    void aSyncThatFailedIsMadeUpForByTheNext(Line.Fate fate) throws IOException {
        Line line = POSTGRES.newLine();
        store = openOn(line.database);
        store.write(ONE, Part.RECORDING, 0, bytes("ab"));

        line.writes = () -> fate;
        assertThatThrownBy(() -> store.sync(ONE, Part.RECORDING))
                .isInstanceOf(StoreAwayException.class)
                .hasMessage("it cannot be reached");
        line.writes = () -> Line.Fate.ANSWERED;
        store.write(ONE, Part.RECORDING, 2, bytes("cd"));
        store.sync(ONE, Part.RECORDING);

        restart();
        assertThat(text(ONE, Part.RECORDING)).isEqualTo("abcd");
    }

    private Store openOn(Database database) throws IOException {
        Node node = new Node(database, () -> now);
        node.claims.claim(Lot.of(ONE));
        node.claims.claim(Lot.of(FAR));
        return node.store;
    }
}
