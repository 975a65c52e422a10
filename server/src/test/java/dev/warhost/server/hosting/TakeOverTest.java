package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.RecoveryTest.FIELD;
import static dev.warhost.server.hosting.RecoveryTest.hero;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.database.Postgres;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Verification;
import dev.warhost.server.storage.StoreAwayException;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Two servers at once, on one database. */
@Tag("postgres")
class TakeOverTest {
    @RegisterExtension
    static final Postgres POSTGRES = new Postgres();

    private final Site former = PostgresStorage.site(POSTGRES, 1);
    private final Site heir = PostgresStorage.site(POSTGRES, 2);

    @Test
    void aFormerHostThatStillRunsAcknowledgesNothingMoreAndTheNewOneHasAllThatWas() throws IOException {
        String id = former.boot().create(FIELD);
        Bot cutOff = former.join(id, "red");
        former.ticks(2);
        cutOff.order(Order.move(hero(cutOff), 12.5, 2.5));
        former.ticks(2);
        assertThat(cutOff.results()).containsExactly("ok");

        Bot back = heir.boot().join(id, "red");
        cutOff.order(Order.move(hero(cutOff), 2.5, 20.5));
        former.ticks(2);
        cutOff.resign();
        byte[] spawn = """
                {"type": "spawn", "team": "red", "units": [{"kind": "soldier", "at": [5.5, 5.5]}]}""".getBytes(UTF_8);
        CompletableFuture<Receipt> receipt = former.battle(id).steer(spawn, null);
        for (int tick = 0; tick < 200; tick++) {
            former.ticks(1);
            heir.ticks(1);
        }

        assertThat(cutOff.results()).containsExactly("ok", "storage-failed");
        assertThat(receipt.isDone() && !receipt.isCompletedExceptionally()).isFalse();
        assertThatThrownBy(() -> former.create(FIELD)).hasMessageContaining("another node has taken the battle over");
        assertThat(PostgresStorage.of(former).node.supersessions).hasPositiveValue();
        assertThat(back.last(ServerMessage.Welcome.class).lastSeq()).isOne();
        assertThat(back.picture.entity(hero(back).get(0)).x()).isEqualTo(12.5);
        assertThat(heir.shutDown().recordedInputs(id, Input.Give.class)).hasSize(1);
        assertThat(heir.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    @Test
    void whatCouldNotBeReadIsResumedByTheNextAttemptAndTheRestOnlyOnce() throws IOException {
        String first = former.boot().create(FIELD);
        String second = former.create(FIELD);
        former.ticks(30).shutDown();
        PostgresStorage.of(heir).line.queryFails = values -> values.contains(second);

        assertThatThrownBy(heir::boot).isInstanceOf(StoreAwayException.class);
        assertThat(heir.host.battles()).extracting(BattleHandle::id).containsExactly(first);
        HostedBattle running = heir.ticks(10).battle(first);

        PostgresStorage.of(heir).line.queryFails = values -> false;
        heir.resume();
        assertThat(heir.battle(first)).isSameAs(running);
        assertThat(heir.battle(second).status().tick()).isEqualTo(30);
        assertThat(heir.storage.damaged()).isEmpty();
    }

    @Test
    void anOutageAtAnyQueryOfATakeOverDoesNoHarm() throws IOException {
        String id = former.boot().create(FIELD);
        Bot red = former.join(id, "red");
        former.ticks(2);
        red.order(Order.move(hero(red), 12.5, 2.5));
        former.ticks(10).shutDown().boot().ticks(30);
        heir.bootEmpty();

        for (int answered = 0; heir.host.battles().isEmpty(); answered++) {
            AtomicInteger left = new AtomicInteger(answered);
            PostgresStorage.of(heir).line.queryFails = values -> left.getAndDecrement() <= 0;
            Throwable failure = catchThrowable(heir::resume);
            if (heir.host.battles().isEmpty()) {
                assertThat(failure).as("after %d queries", answered).isInstanceOf(StoreAwayException.class);
            }
        }

        PostgresStorage.of(heir).line.queryFails = values -> false;
        assertThat(heir.ticks(10).shutDown().storage.damaged()).isEmpty();
        assertThat(heir.recordedInputs(id, Input.Give.class)).hasSize(1);
        assertThat(heir.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    @Test
    void aBattleOutOfMemoryComesBackAfterAnOutageInWhichItWasCalledFor() throws IOException {
        String id = heir.boot().create(TurnHostingTest.SKIRMISH);
        assertThat(heir.pass(Duration.ofMinutes(2)).battle(id).battle()).isNull();
        PostgresStorage.of(heir).line.queryFails = values -> true;
        heir.storage.failWhen(() -> true);
        heir.join(id, "red");
        heir.ticks(40);

        PostgresStorage.of(heir).line.queryFails = values -> false;
        heir.storage.failWhen(() -> false);
        Bot red = heir.pass(Absence.RETRY_WHILE_AWAY.multipliedBy(2)).join(id, "red");
        heir.ticks(2);
        red.endTurn();
        heir.ticks(2);

        assertThat(red.results()).containsExactly("ok");
        assertThat(heir.storage.damaged()).isEmpty();
    }
}
