package dev.warhost.server.database;

import static dev.warhost.server.access.DrawerContract.saying;
import static dev.warhost.server.storage.StoreContract.append;
import static dev.warhost.server.storage.StoreContract.bytes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.warhost.server.storage.Store.Part;
import dev.warhost.server.storage.StoreAwayException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Whatever a node believes, only the last to claim a lot can write for it. */
@Tag("postgres")
@Timeout(30)
class EpochsTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    private static final Lot LOT = new Lot("0000010");
    private static final Lot OTHER_LOT = new Lot("0000011");
    private static final String BATTLE = LOT.battle(1);
    private static final String OTHER_BATTLE = OTHER_LOT.battle(1);

    private Line line;
    private Node former;
    private Node heir;

    interface Write {
        void by(Node node) throws IOException;
    }

    @BeforeEach
    void storeABattle() throws IOException {
        line = POSTGRES.newLine();
        former = Node.holding(line.database, LOT, OTHER_LOT);
        heir = Node.holding(POSTGRES.database());
        former.store.replace(BATTLE, Part.PLAN, bytes("plan"));
        former.store.commit(List.of(append(BATTLE, 0, "a"), append(BATTLE, 1, "b")));
        former.drawer("revoked").put(BATTLE, saying("first"));
    }

    static Stream<Named<Write>> writes() {
        return Stream.of(
                Named.of("commit", node -> node.store.commit(List.of(append(BATTLE, 2, "c")))),
                Named.of(
                        "commit with a held lot",
                        node -> node.store.commit(List.of(append(OTHER_BATTLE, 0, "x"), append(BATTLE, 2, "c")))),
                Named.of("replace", node -> node.store.replace(BATTLE, Part.LOG, bytes("new"))),
                Named.of("write and sync", node -> {
                    node.store.write(BATTLE, Part.RECORDING, 0, bytes("frame"));
                    node.store.sync(BATTLE, Part.RECORDING);
                }),
                Named.of("truncate", node -> node.store.truncate(BATTLE, Part.LOG, 1)),
                Named.of("delete", node -> node.store.delete(BATTLE, Part.values())),
                Named.of("set aside", node -> node.store.setAside(BATTLE, Part.values())),
                Named.of("put", node -> node.drawer("revoked").put(BATTLE, saying("second"))),
                Named.of("remove", node -> node.drawer("revoked").remove(BATTLE)));
    }

    @ParameterizedTest
    @MethodSource("writes")
    void aFormerHoldersWriteFailsChangesNothingAndTellsItSo(Write write) throws IOException {
        heir.claims.claim(LOT);
        List<String> before = everything();

        assertThatIOException()
                .isThrownBy(() -> write.by(former))
                .withMessage("another node has taken the battle over");
        assertThat(everything()).isEqualTo(before);
        assertThat(former.supersessions).hasValue(1);

        heir.claims.claim(OTHER_LOT);
        write.by(heir);
        assertThat(everything()).as("after the same write by the holder").isNotEqualTo(before);
        assertThat(heir.supersessions).hasValue(0);
    }

    @Test
    void losingOneLotLeavesTheOthersAndReading() throws IOException {
        heir.claims.claim(LOT);

        former.store.commit(List.of(append(OTHER_BATTLE, 0, "x")));

        assertThat(heir.text(OTHER_BATTLE, Part.LOG)).isEqualTo("x");
        assertThat(former.text(BATTLE, Part.LOG)).isEqualTo("ab");
        assertThat(former.supersessions).hasValue(0);
    }

    @Test
    void aClaimWaitsForAWriteThatIsInItsTransaction() throws Exception {
        line.connection.setAutoCommit(false);
        former.store.commit(List.of(append(BATTLE, 2, "c")));

        Future<String> readByHeir = blocked(() -> {
            heir.claims.claim(LOT);
            return heir.text(BATTLE, Part.LOG);
        });
        line.connection.commit();

        assertThat(readByHeir.get()).isEqualTo("abc");
    }

    @Test
    void aLotIsNotDissolvedUnderABattleThatItsGoneHolderIsStillCommitting() throws Exception {
        heir.register.strikeOff(Set.of(former.number()));
        line.connection.setAutoCommit(false);
        former.store.replace(OTHER_BATTLE, Part.PLAN, bytes("plan"));

        Future<Boolean> tidied = blocked(() -> tidy(heir));
        line.connection.commit();
        tidied.get();

        assertThat(heir.register.lots(Set.of(heir.number()))).contains(new Register.Entry(OTHER_LOT, true));
    }

    @Test
    void anEmptyLotIsNotDissolvedUnderAClaim() throws Exception {
        former.claims.release(OTHER_LOT);
        line.connection.setAutoCommit(false);
        former.claims.claim(OTHER_LOT);

        Future<Boolean> tidied = blocked(() -> tidy(heir));
        line.connection.commit();
        tidied.get();

        assertThat(heir.register.lots(Set.of(former.number()))).contains(new Register.Entry(OTHER_LOT, false));
    }

    @Test
    void aRemovedNodeThatWakesCannotClaimALotBack() throws IOException {
        heir.register.strikeOff(Set.of(former.number()));
        heir.claims.claim(LOT);

        assertThatThrownBy(() -> former.claims.claim(LOT)).hasMessage("this node has been replaced");
        heir.store.commit(List.of(append(BATTLE, 2, "c")));
    }

    private static boolean tidy(Node steward) throws IOException {
        steward.register.tidy(Set.of(steward.number()));
        return true;
    }

    @Test
    void aWriteWaitsForAClaimThatIsInItsTransactionAndThenFails() throws Exception {
        Line slow = POSTGRES.newLine();
        slow.connection.setAutoCommit(false);
        Node.holding(slow.database, LOT);

        Future<Throwable> failure =
                blocked(() -> catchThrowable(() -> former.store.commit(List.of(append(BATTLE, 2, "c")))));
        slow.connection.commit();

        assertThat(failure.get()).hasMessage("another node has taken the battle over");
        assertThat(heir.text(BATTLE, Part.LOG)).isEqualTo("ab");
    }

    @Test
    void aClaimIsASeizureOnlyIfAnotherNodeHadNotHandedOver() throws IOException {
        assertThat(heir.claims.claim(new Lot("0000012"))).as("a new lot").isFalse();
        assertThat(former.claims.claim(LOT)).as("its own").isFalse();
        former.claims.release(LOT);
        assertThat(heir.claims.claim(LOT)).as("handed over").isFalse();
        assertThat(heir.claims.claim(OTHER_LOT)).as("taken").isTrue();
    }

    @Test
    void aNodeThatHasLetGoWritesNothingAndIsNotAlarmed() throws IOException {
        former.store.write(BATTLE, Part.LOG, 2, bytes("unsynced"));
        former.claims.release(LOT);
        assertThatIOException().isThrownBy(() -> former.store.delete(BATTLE, Part.PLAN));
        assertThat(former.text(BATTLE, Part.LOG)).isEqualTo("ab");

        former.claims.forfeitAll();
        assertThatIOException().isThrownBy(() -> former.store.commit(List.of(append(OTHER_BATTLE, 0, "x"))));
        assertThat(former.supersessions).hasValue(0);
    }

    @Test
    void whatWasUnsyncedAtAHandOverIsNotWrittenWhenTheLotComesBack() throws IOException {
        former.store.write(BATTLE, Part.RECORDING, 0, bytes("stale"));
        former.claims.release(LOT);
        heir.claims.claim(LOT);
        heir.store.replace(BATTLE, Part.RECORDING, bytes("what the heir recorded"));
        heir.claims.release(LOT);

        former.claims.claim(LOT);

        assertThat(former.text(BATTLE, Part.RECORDING)).isEqualTo("what the heir recorded");
    }

    @Test
    void aLateHandOverDoesNotTouchTheNewClaim() throws IOException {
        heir.claims.claim(LOT);

        former.claims.release(LOT);

        assertThat(heir.register.lots(Set.of(heir.number()))).containsExactly(new Register.Entry(LOT, false));
    }

    @Test
    void aLotThatIsDissolvedAndOpenedAgainDoesNotRepeatAnEpoch() throws IOException {
        former.register.signOff();
        heir.register.tidy(Set.of(heir.number()));
        assertThat(POSTGRES.column("select id from lots")).containsExactly(LOT.id());
        heir.claims.claim(OTHER_LOT);

        assertThatIOException().isThrownBy(() -> former.store.replace(OTHER_BATTLE, Part.PLAN, bytes("plan")));
    }

    @Test
    void aNodeThatIsStruckOffCannotClaim() throws IOException {
        POSTGRES.run("delete from nodes where number = ?", heir.number());

        assertThatIOException().isThrownBy(() -> heir.claims.claim(LOT)).withMessage("this node has been replaced");

        assertThat(heir.supersessions).hasValue(1);
        assertThat(heir.claims.holds(LOT)).isFalse();
        former.store.commit(List.of(append(BATTLE, 2, "c")));
    }

    @Test
    void anOutageIsNoSupersession() {
        line.writes = () -> Line.Fate.NOT_SENT;

        assertThatThrownBy(() -> former.store.delete(BATTLE, Part.PLAN)).isInstanceOf(StoreAwayException.class);
        assertThat(former.supersessions).hasValue(0);
    }

    /** Starts it on another thread, and returns once the database shows it waiting for a lock. */
    private static <T> Future<T> blocked(Callable<T> task) {
        FutureTask<T> running = new FutureTask<>(task);
        new Thread(running).start();
        String waiters =
                "select pid from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
        while (POSTGRES.column(waiters).isEmpty()) {
            assertThat(running).as("what must wait").isNotDone();
        }
        return running;
    }

    private static List<String> everything() {
        return POSTGRES.column("""
                select p::text from pieces p union all select d::text from documents d
                union all select d::text from damaged d order by 1""");
    }
}
