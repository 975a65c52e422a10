package dev.warhost.server.loadtest;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.loadtest.LoadReport.Spread;
import dev.warhost.server.loadtest.ServerApi.Battle;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class LoadtestTest {
    private final MockServer server = new MockServer();
    private final List<Long> progress = new ArrayList<>();
    private int battles = 1;
    private int decoding = 3;

    @AfterEach
    void stopServer() {
        server.close();
    }

    private Load load(boolean takeSeats) {
        var clients = new Load.Clients(takeSeats, decoding, 0, Encoding.BINARY, 64, 36);
        return new Load("skirmish", new Load.Size(battles, 3), clients, 1, 3);
    }

    private LoadReport run(URI url, String key, boolean takeSeats) throws Exception {
        return new Loadtest(url, key, load(takeSeats), server).run(progress::add);
    }

    private LoadReport run(boolean takeSeats) throws Exception {
        return run(server.url(), MockServer.KEY, takeSeats);
    }

    @Test
    void measuresAfterTheWarmupAndDeletesTheBattle() throws Exception {
        Spread work = new Spread(2, 3.96, 4);
        Spread lateness = new Spread(0.5, 0.99, 1);
        int bytesPerSecond = 20 * MockServer.FRAME_BYTES;
        assertThat(run(false))
                .isEqualTo(new LoadReport(
                        1,
                        3,
                        3,
                        20,
                        20,
                        work,
                        lateness,
                        bytesPerSecond,
                        2,
                        null,
                        0,
                        List.of(),
                        "running",
                        2,
                        false,
                        List.of()));
        assertThat(progress).containsExactly(1L, 2L, 3L, 4L);
        assertThat(server.tickets).containsExactly("all", "all", "all");
        assertThat(server.deleted).isTrue();
    }

    @Test
    void playersTakeTheSeatsAndGetReady() throws Exception {
        server.seatsToWaitFor = 2;
        assertThat(run(true).state()).isEqualTo("running");
        assertThat(server.tickets).containsExactlyInAnyOrder("red", "blue", "all");
    }

    @Test
    void clientsThatOnlyReadGetReadyAndCountTheirBytesToo() throws Exception {
        server.seatsToWaitFor = 2;
        decoding = 1;

        LoadReport report = run(true);

        assertThat(report.bytesPerClientSecond()).isEqualTo(20 * MockServer.FRAME_BYTES);
        assertThat(report.holds()).isTrue();
    }

    @Test
    void bothKindsOfClientFollowARedirect() throws Exception {
        try (MockServer otherNode = new MockServer()) {
            otherNode.redirectTo = server.socketUrl();
            server.battleUrl = otherNode.socketUrl();
            server.seatsToWaitFor = 2;
            decoding = 1;

            LoadReport report = run(true);

            assertThat(server.tickets).containsExactlyInAnyOrder("red", "blue", "all");
            assertThat(report.bytesPerClientSecond()).isEqualTo(20 * MockServer.FRAME_BYTES);
            assertThat(report.disconnects()).isZero();
        }
    }

    @Test
    void tickTimesComeFromTheNodeThatRunsTheBattle() throws Exception {
        try (MockServer owner = new MockServer()) {
            owner.longestTickSeconds = "0.009";
            server.redirectTo = owner.socketUrl();
            Clock ofBoth = new Clock() {
                @Override
                public long nowNs() {
                    return server.nowNs();
                }

                @Override
                public void sleepUntil(long timeNs) throws InterruptedException {
                    server.sleepUntil(timeNs);
                    owner.sleepUntil(timeNs);
                }
            };

            LoadReport report = new Loadtest(server.url(), MockServer.KEY, load(false), ofBoth).run(progress::add);

            assertThat(report.tickMs().max()).isEqualTo(9);
            assertThat(report.describe())
                    .contains("\n  Measured on  http://" + owner.url().getAuthority() + "\n  Each client");
        }
    }

    @Test
    void aReaderGivesUpOnEndlessRedirects() {
        server.redirectTo = server.socketUrl();
        try (Dialler dialler = new Dialler()) {
            Battle battle = new Battle("b", URI.create(server.socketUrl()), List.of(), "all");
            Hello hello = new Hello("all", Encoding.BINARY, null, false, 0, null, false);
            Reader reader = new Reader(dialler, battle.url(), hello, new Outages(), new Owners().trail(battle));
            assertThatThrownBy(() -> reader.welcome().get(30, TimeUnit.SECONDS)).hasMessageEndingWith("5 in a row");
        }
    }

    @Test
    void everyBattleGetsItsClients() throws Exception {
        battles = 2;

        LoadReport report = run(true);

        assertThat(List.of(report.battles(), report.clients(), report.units())).containsExactly(2, 6, 4);
        assertThat(server.tickets).containsExactlyInAnyOrder("red", "blue", "all", "red", "blue", "all");
    }

    @Test
    void aLoadIsNotHeldWhenTicksAreMissingOrOverBudgetOrAClientIsLost() {
        assertThat(report(19.9, 40, 9, 0).holds()).isTrue();
        assertThat(report(19.8, 40, 9, 0).holds()).isFalse();
        assertThat(report(20, 40, 10, 0).holds()).isFalse();
        assertThat(report(20, 1, 1, 1).holds()).isFalse();
    }

    static LoadReport report(double tickRate, double workMs, double latenessMs, int disconnects) {
        Spread work = new Spread(0, workMs, workMs);
        Spread late = new Spread(0, latenessMs, latenessMs);
        return new LoadReport(
                1, 1, 60, tickRate, 20, work, late, 1, 1, null, disconnects, List.of(), "running", 1, false, List.of());
    }

    @Test
    void aServerWithoutHeadroomIsAskedAgainForHalfAMinute() throws Exception {
        server.busyUntilNs = TimeUnit.SECONDS.toNanos(31);
        assertThatThrownBy(() -> run(false)).hasMessageEndingWith("was answered with 503: too busy");

        server.busyUntilNs = server.nowNs() + TimeUnit.SECONDS.toNanos(30);
        assertThat(run(false).holds()).isTrue();
    }

    @Test
    void aDisconnectIsCountedWithItsCause() throws Exception {
        server.replaceRedAtTick = 30;
        assertThat(run(true).describe()).contains("Disconnects  1 (replaced: why)");
    }

    @Test
    void anEarlyEndIsReportedAndDoesNotLowerTheTickRate() throws Exception {
        server.lastTick = 50;
        LoadReport report = run(false);
        assertThat(List.of(report.seconds(), report.tickRate(), report.state(), report.finishedEarly()))
                .isEqualTo(List.of(1.0, 20.0, "finished", true));
        assertThat(report.describe()).contains("ended early");
    }

    @Test
    void aBattleThatEndsInTheWarmupIsAFailure() {
        server.lastTick = 5;
        assertThatThrownBy(() -> run(false)).hasMessageContaining("finished at tick 5");
        assertThat(server.deleted).isTrue();
    }

    @Test
    void aBattleThatNeverStartsIsAFailure() {
        server.seatsToWaitFor = 2;
        assertThatThrownBy(() -> run(false)).hasMessageContaining("give --seats");
    }

    @Test
    void aRefusedClientIsAFailure() {
        server.refuseHellos = true;
        assertThatThrownBy(() -> run(false)).hasMessage("client 1 of 3 could not join: bad-hello: why");
        assertThat(server.deleted).isTrue();
    }

    @Test
    void aWrongKeyOrAddressIsNamed() {
        assertThatThrownBy(() -> run(server.url(), "other", false)).hasMessageEndingWith("401: wrong key");
        assertThatThrownBy(() -> run(server.url().resolve("blog"), MockServer.KEY, false))
                .hasMessageEndingWith("/blog does not answer like a Warhost server");
    }
}
