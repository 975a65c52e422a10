package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.RecoveryTest.FIELD;
import static dev.warhost.server.hosting.RecoveryTest.hero;
import static dev.warhost.server.hosting.TurnHostingTest.SKIRMISH;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Verification;
import dev.warhost.server.storage.Store;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Parts that are torn, damaged or missing, and storage that takes no writes. */
class StorageFaultsTest {
    private final Site site = newSite();
    private String id;
    private Bot red;

    Site newSite() {
        return new Site(1);
    }

    @BeforeEach
    void playAnOrder() throws IOException {
        id = site.boot().create(FIELD);
        red = site.join(id, "red");
        site.ticks(2);
        red.order(Order.move(hero(red), 12.5, 2.5));
        site.ticks(100);
    }

    @Test
    void aTornTailIsCutOff() throws IOException {
        site.boot(); // It empties the shared commits, which would mend the file.
        byte[] log = site.storage.bytes(file("log"));
        site.storage.put(file("log"), Arrays.copyOf(log, log.length - 5));

        site.boot();

        assertThat(site.count("warhost.storage.torn.tails")).isOne();
        assertThat(site.storage.damaged()).isEmpty();
        assertGoesOnWhole();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plan", "log"})
    void aBattleWithADamagedFileIsSetAsideWholeAndTheOthersStart(String part) throws IOException {
        String other = site.create(FIELD);
        site.store.sync(id, Store.Part.RECORDING);
        site.boot();
        byte[] damaged = flipABit(file(part));

        site.boot();

        assertThat(site.host.battles()).extracting(BattleHandle::id).containsExactly(other);
        assertThat(site.storage.damaged()).containsExactly(id + ".log", id + ".plan", id + ".recording");
        assertThat(site.storage.damagedBytes(file(part))).isEqualTo(damaged);
        assertThat(site.count("warhost.storage.set.aside")).isOne();
    }

    @Test
    void aBattleWithADamagedCheckpointIsPlayedAgainFromItsLog() throws IOException {
        long hash = site.shutDown().battle(id).battle().hash();
        flipABit(file("checkpoint"));

        site.boot();

        assertThat(site.battle(id).battle().hash()).isEqualTo(hash);
        assertThat(site.storage.damaged()).containsExactly(id + ".checkpoint");
        assertGoesOnWhole();
    }

    @Test
    void aRecordingThatWasDeletedIsMadeAgainWithItsCommands() throws IOException {
        site.shutDown().storage.delete(file("recording"));

        site.boot();

        assertGoesOnWhole();
    }

    @Test
    void aDamagedRecordingIsSetAsideAndMadeAgainWithItsCommands() throws IOException {
        site.shutDown();
        flipABit(file("recording"));

        site.boot();

        assertThat(site.storage.damaged()).containsExactly(id + ".recording");
        assertGoesOnWhole();
    }

    @Test
    void aCommandForAnUnloadedBattleWithADamagedPlanIsRefusedAndTheFilesAreSetAside() {
        String waiting = site.create(SKIRMISH);
        site.battle(id).end();
        site.pass(Duration.ofMinutes(2));
        flipABit(waiting + ".plan");

        assertThatThrownBy(() -> site.battle(waiting).steer("{}".getBytes(UTF_8), null))
                .isInstanceOf(CommandRefusal.class)
                .hasMessageContaining("cannot be loaded");
        site.ticks(3);

        assertThat(site.storage.damaged()).contains(waiting + ".plan");
        assertThat(site.battle(waiting).status().state()).isEqualTo(BattleStatus.State.FAILED);
    }

    @Test
    void failingStorageIsReportedAcknowledgesNothingAndHaltsTheBattleUntilItIsBack() throws IOException {
        site.storage.failWhen(() -> true);
        red.order(Order.move(hero(red), 20.5, 2.5));
        int haltedAt = site.ticks(80).battle(id).status().tick();
        site.ticks(200);

        assertThat(red.results()).as("only the order from before").hasSize(1);
        assertThat(red.link.fault.code()).isEqualTo("storage-failed");
        assertThat(site.battle(id).status().tick()).isEqualTo(haltedAt);
        assertThat(site.host.storageTrouble()).contains(site.storage.trouble());
        assertThatThrownBy(() -> site.create(FIELD))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessage(site.storage.trouble());

        site.storage.failWhen(() -> false);
        site.pass(Duration.ofSeconds(2));

        assertThat(site.host.storageTrouble()).isEmpty();
        assertThat(site.battle(id).status().tick()).isGreaterThan(haltedAt);
        assertThat(site.shutDown().boot().host.battles()).hasSize(1);
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    private void assertGoesOnWhole() throws IOException {
        site.ticks(20).shutDown();
        assertThat(site.recordedInputs(id, Input.Give.class)).hasSize(1);
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    private String file(String part) {
        return id + "." + part;
    }

    private byte[] flipABit(String file) {
        byte[] bytes = site.storage.bytes(file);
        bytes[bytes.length / 2] ^= 1;
        site.storage.put(file, bytes);
        return bytes;
    }
}
