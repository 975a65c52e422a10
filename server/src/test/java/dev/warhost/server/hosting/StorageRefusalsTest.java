package dev.warhost.server.hosting;

import static dev.warhost.server.hosting.RecoveryTest.hero;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Verification;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** What becomes of a player's commands while storage fails, or is so far behind that the battle halts. */
class StorageRefusalsTest {
    enum Trouble {
        FAILING,
        STALLED
    }

    private final Site site = newSite();
    private String id;
    private Bot red;

    Site newSite() {
        return new Site(1);
    }

    static Stream<Arguments> troubles() {
        return Stream.of(Named.of("real time", RecoveryTest.FIELD), Named.of("turns", TurnHostingTest.SKIRMISH))
                .flatMap(scenario -> Stream.of(Trouble.values()).map(trouble -> Arguments.of(scenario, trouble)));
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("troubles")
    void aNewCommandIsRefusedAtOnceAheadOfAHeldResultAndIsNeverApplied(String scenario, Trouble trouble)
            throws IOException {
        answerOneAndHoldOne(scenario, trouble);

        red.resign();
        site.ticks(3);
        assertThat(answers()).containsExactly("1 ok", "3 storage-failed");

        mend();
        assertThat(answers()).containsExactly("1 ok", "3 storage-failed", "2 ok");
        red.session.submit(new ClientMessage.Resign(3));
        site.ticks(3);
        assertThat(answers()).endsWith("2 ok", "3 storage-failed");

        site.shutDown().boot().shutDown();
        assertThat(site.recordedInputs(id, Input.Resign.class)).isEmpty();
        assertThat(site.recordedInputs(id, Input.Give.class)).hasSize(2);
        assertThat(site.verify(id).result()).isEqualTo(Verification.Result.VERIFIED);
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("troubles")
    void aRepeatIsNotRefusedButGetsItsFirstAnswer(String scenario, Trouble trouble) throws IOException {
        answerOneAndHoldOne(scenario, trouble);

        red.session.submit(stepTo(3.5).withSeq(1));
        red.session.submit(stepTo(4.5).withSeq(2));
        site.ticks(3);
        assertThat(answers()).containsExactly("1 ok");

        mend();
        assertThat(answers()).containsExactly("1 ok", "2 ok", "1 ok", "2 ok");
        assertThat(site.shutDown().recordedInputs(id, Input.Give.class)).hasSize(2);
    }

    @ParameterizedTest(name = "{0}, {1}")
    @MethodSource("troubles")
    void commandsAreTakenAgainOnceStorageIsBack(String scenario, Trouble trouble) throws IOException {
        answerOneAndHoldOne(scenario, trouble);
        red.resign();
        site.ticks(3);
        mend();

        red.resign();
        site.ticks(3).shutDown();

        assertThat(answers()).endsWith("4 ok");
        assertThat(site.recordedInputs(id, Input.Resign.class)).hasSize(1);
    }

    private void answerOneAndHoldOne(String scenario, Trouble trouble) throws IOException {
        id = site.boot().create(scenario);
        red = site.join(id, "red");
        site.ticks(2);
        red.order(stepTo(3.5));
        site.ticks(30);
        if (trouble == Trouble.FAILING) {
            site.storage.failWhen(() -> true);
        } else {
            site.log.stalledUntilNs = Long.MAX_VALUE;
        }
        red.order(stepTo(4.5));
        site.ticks(trouble == Trouble.FAILING ? 30 : 70); // A battle halts after 3 s, or 60 ticks.
        assertThat(answers()).containsExactly("1 ok");
    }

    private void mend() {
        site.storage.failWhen(() -> false);
        site.log.stalledUntilNs = 0;
        site.ticks(30);
    }

    private Order stepTo(double y) {
        return Order.move(hero(red), 2.5, y);
    }

    private List<String> answers() {
        return red.all(ServerMessage.Result.class).stream()
                .map(result -> result.seq() + " "
                        + (result.ok() ? "ok" : result.error().code()))
                .toList();
    }
}
