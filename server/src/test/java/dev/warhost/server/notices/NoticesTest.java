package dev.warhost.server.notices;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.access.Drawer;
import dev.warhost.server.access.FolderDrawer;
import dev.warhost.server.hosting.BattleListener.WaitingTurn;
import dev.warhost.server.hosting.BattleStatus;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.netty.channel.embedded.EmbeddedChannel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** With a fake clock, and a backend that answers when the test says so. */
class NoticesTest {
    private static final Optional<String> TAKEN = Optional.empty();
    private static final Optional<String> REFUSED = Optional.of("503");

    private record Call(Notice notice, CompletableFuture<Optional<String>> answer) {}

    @TempDir
    Path folder;

    private final List<Call> calls = new ArrayList<>();
    private Instant now = Instant.parse("2030-01-01T00:00:00Z");
    private SimpleMeterRegistry registry;
    private EmbeddedChannel thread;
    private Notices notices;

    @BeforeEach
    void startOnTheFolder() throws IOException {
        start(new FolderDrawer(folder));
    }

    @Test
    void aBattlesNoticesGoInOrderAndHoldUpNoOtherBattle() {
        turn("a", 1);
        turn("a", 2);
        end("a");
        end("b");
        assertThat(tried()).containsExactly("a-turn-1", "b-ended");
        IntStream.range(0, 4).forEach(call -> answer(call, TAKEN));
        assertThat(tried()).containsExactly("a-turn-1", "b-ended", "a-turn-2", "a-ended");
        assertThat(count("delivered")).isEqualTo(4);
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void pausesDoubleUpToTheLongestAndInTheEndItIsGivenUp() {
        end("a");
        for (int seconds : new int[] {1, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300}) {
            int made = calls.size();
            answer(made - 1, REFUSED);
            pass(Duration.ofMillis(seconds * 740L));
            assertThat(calls).hasSize(made);
            pass(Duration.ofMillis(seconds * 260L));
            assertThat(calls).hasSize(made + 1);
        }
        pass(Deliveries.GIVEN_UP_AFTER);
        answer(11, REFUSED);
        pass(Deliveries.LONGEST_PAUSE);
        assertThat(tried()).hasSize(12).containsOnly("a-ended");
        assertThat(count("expired")).isOne();
        assertThat(registry.get("warhost.notice.failures").counter().count()).isEqualTo(12);
    }

    @Test
    void aTurnThatCouldNotBeToldGivesWayToLaterNews() {
        IntStream.rangeClosed(1, 3).forEach(id -> turn("a", id));
        answer(0, REFUSED);
        answer(1, REFUSED);
        end("a");
        pass(Deliveries.LONGEST_PAUSE);
        assertThat(tried()).containsExactly("a-turn-1", "a-turn-3", "a-ended");
        assertThat(count("outdated")).isEqualTo(3);
    }

    @Test
    void aRestartSendsWhatWasLeftOnceAndUnchanged() throws IOException {
        turn("a", 9);
        turn("a", 10);
        end("a");
        Notice first = calls.get(0).notice();
        Files.writeString(folder.resolve("b-ended.json"), "{\"id\"");
        calls.clear();
        pass(Duration.ofHours(1));

        startOnTheFolder();
        end("a");
        IntStream.range(0, 3).forEach(call -> answer(call, TAKEN));
        assertThat(tried()).containsExactly("a-turn-9", "a-turn-10", "a-ended");
        assertThat(calls.get(0).notice().body()).hasToString(first.body().toString());
        assertThat(folder.toFile().list()).singleElement().asString().endsWith(".damaged");
        assertThat(registry.get("warhost.waiting.notices").gauge().value()).isZero();
    }

    @Test
    void aDiskThatFailsStopsNoNotice() throws IOException {
        start(new FolderDrawer(folder.resolve("notices")));
        Files.createFile(folder.resolve("notices"));
        end("a");
        answer(0, TAKEN);
        assertThat(count("delivered")).isOne();
    }

    @Test
    void aSilentBackendCostsBoundedConnectionsAndMemory() throws IOException {
        start(Drawer.NONE);
        IntStream.rangeClosed(0, Notices.MAX_WAITING).forEach(battle -> end("b" + battle));
        assertThat(calls).hasSize(Deliveries.MAX_IN_FLIGHT);
        assertThat(count("dropped")).isOne();
        answer(0, REFUSED);
        assertThat(calls).hasSize(Deliveries.MAX_IN_FLIGHT + 1);
    }

    private void start(Drawer drawer) throws IOException {
        registry = new SimpleMeterRegistry();
        thread = new EmbeddedChannel();
        thread.freezeTime();
        notices = new Notices(this::call, drawer, thread.eventLoop(), () -> now, registry);
        notices.takeUp("");
    }

    private CompletableFuture<Optional<String>> call(Notice notice) {
        Call call = new Call(notice, new CompletableFuture<>());
        calls.add(call);
        return call.answer();
    }

    private void turn(String battle, int id) {
        notices.turnBegan(status(battle), new WaitingTurn(id, 1, "red", List.of("ann"), null));
        thread.runPendingTasks();
    }

    private void end(String battle) {
        notices.ended(status(battle));
        thread.runPendingTasks();
    }

    private void answer(int call, Optional<String> answer) {
        calls.get(call).answer().complete(answer);
        thread.runPendingTasks();
    }

    private void pass(Duration time) {
        now = now.plus(time);
        thread.advanceTimeBy(time.toNanos(), TimeUnit.NANOSECONDS);
        thread.runPendingTasks();
    }

    private List<String> tried() {
        return calls.stream().map(call -> call.notice().id()).toList();
    }

    private double count(String fate) {
        return registry.get("warhost.notices").tag("fate", fate).counter().count();
    }

    static BattleStatus status(String battle) {
        return new BattleStatus(battle, "Ford", BattleStatus.State.RUNNING, 1, 2, 0, null);
    }
}
