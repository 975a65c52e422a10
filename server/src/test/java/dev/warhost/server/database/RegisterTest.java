package dev.warhost.server.database;

import static dev.warhost.server.access.DrawerContract.saying;
import static dev.warhost.server.storage.StoreContract.bytes;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.database.Register.Entry;
import dev.warhost.server.storage.Store.Part;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("postgres")
class RegisterTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    private static final List<Lot> LOTS = Lot.openedBy(1);

    private Node self;
    private Node other;

    @BeforeEach
    void startTwo() throws IOException {
        self = Node.holding(POSTGRES.database());
        other = Node.holding(POSTGRES.database());
    }

    @Test
    void othersAreAliveFromTheirFirstRollCallUntilTheyAreSilentOrSignOff() throws IOException {
        self.register.answerRollCall();
        assertThat(self.register.othersAreAlive()).isFalse();

        other.register.answerRollCall();
        assertThat(self.register.othersAreAlive()).isTrue();
        lastSeen(other, "6 seconds");
        assertThat(self.register.othersAreAlive()).isFalse();

        other.register.answerRollCall();
        other.register.signOff();
        assertThat(self.register.othersAreAlive()).isFalse();
    }

    @Test
    void aMembersLotsAreAllListedAndAStrangersOnlyIfSomethingMustBeTakenOver() throws IOException {
        fillSixLots();

        assertThat(self.register.lots(Set.of(self.number(), other.number())))
                .containsExactlyInAnyOrderElementsOf(
                        LOTS.stream().limit(6).map(lot -> new Entry(lot, false)).toList());
        assertThat(self.register.lots(Set.of(self.number())))
                .containsExactlyInAnyOrderElementsOf(
                        LOTS.stream().limit(3).map(lot -> new Entry(lot, true)).toList());
    }

    @Test
    void aLotThatAMemberHasHandedOverIsAnOrphan() throws IOException {
        self.claims.claim(LOTS.get(0));
        self.store.replace(LOTS.get(0).battle(1), Part.PLAN, bytes("plan"));
        self.claims.release(LOTS.get(0));

        assertThat(self.register.lots(Set.of(self.number()))).containsExactly(new Entry(LOTS.get(0), true));
    }

    @Test
    void tidyingStrikesOffOnlyThoseWhoAreSilentAndNoMembers() throws IOException {
        Node silentMember = Node.holding(POSTGRES.database());
        Node livelyStranger = Node.holding(POSTGRES.database());
        Node joining = Node.holding(POSTGRES.database());
        Node neverJoined = Node.holding(POSTGRES.database());
        lastSeen(other, "6 seconds");
        lastSeen(silentMember, "1 hour");
        livelyStranger.register.answerRollCall();
        POSTGRES.run("update nodes set started = now() - interval '1 hour' where number = ?", joining.number());
        POSTGRES.run("update nodes set started = now() - interval '2 days' where number = ?", neverJoined.number());

        self.register.tidy(Set.of(self.number(), silentMember.number()));

        assertThat(List.of(self, silentMember, livelyStranger, joining))
                .allSatisfy(node -> assertThat(node.register.answerRollCall()).isTrue());
        assertThat(other.register.answerRollCall()).isFalse();
        assertThat(neverJoined.register.answerRollCall()).isFalse();
    }

    @Test
    void aNodeThatIsStruckOffStrikesOffNobody() throws IOException {
        lastSeen(self, "6 seconds");
        other.register.signOff();

        other.register.tidy(Set.of(other.number()));

        assertThat(self.register.answerRollCall()).isTrue();
    }

    @Test
    void tidyingDissolvesTheEmptyLotsOfThoseWhoAreGoneWithTheirRevocationsButNotTheirRecordings() throws IOException {
        fillSixLots();
        other.drawer("revoked").put(LOTS.get(0).battle(1), saying("of a live battle"));
        self.register.tidy(Set.of(self.number()));
        assertThat(POSTGRES.column("select id from lots")).hasSize(6);

        lastSeen(other, "6 seconds");
        self.register.tidy(Set.of(self.number()));

        assertThat(POSTGRES.column("select id from lots order by id")).containsExactly("0000010", "0000011", "0000012");
        assertThat(POSTGRES.column("select name from documents where drawer = 'revoked'"))
                .containsExactly(LOTS.get(0).battle(1));
        assertThat(self.store.list(Part.RECORDING, "")).hasSize(1);
    }

    /** The first three need a holder. */
    private void fillSixLots() throws IOException {
        for (Lot lot : LOTS.subList(0, 6)) {
            other.claims.claim(lot);
        }
        other.store.replace(LOTS.get(0).battle(1), Part.PLAN, bytes("plan"));
        other.store.replace(LOTS.get(1).battle(1), Part.OUTCOME, bytes("outcome"));
        other.drawer("notices").put(LOTS.get(2).battle(1) + "-ended", saying("notice"));
        other.store.replace(LOTS.get(3).battle(1), Part.RECORDING, bytes("recording"));
        other.drawer("revoked").put(LOTS.get(4).battle(1), saying("revocation"));
    }

    private static void lastSeen(Node node, String ago) {
        POSTGRES.run("update nodes set seen = now() - ?::interval where number = ?", ago, node.number());
    }
}
