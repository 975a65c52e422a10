package dev.warhost.protocol.client;

import static dev.warhost.protocol.client.Script.closing;
import static dev.warhost.protocol.client.Script.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Resign;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Redirects;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How a {@link BattleClient} finds its battle among the nodes of a cluster. */
class ClusterTest {
    private static final String FIRST = "ws://first/ws";
    private static final String A = "ws://a/ws";
    private static final String B = "ws://b/ws";
    private static final String C = "ws://c/ws";
    private static final Duration HOLD = Duration.ofSeconds(5);

    private final FakeNetwork network = new FakeNetwork();
    private final List<IOException> losses = new ArrayList<>();

    private CompletableFuture<BattleClient> connect(String url) {
        return BattleClient.connect(
                network, URI.create(url), "ticket", ClientOptions.defaults().withListener(new BattleListener() {
                    @Override
                    public void onMessage(ServerMessage message, Picture picture) {}

                    @Override
                    public void onReconnecting(IOException cause) {
                        losses.add(cause);
                    }
                }));
    }

    private BattleClient join(String... fallbacks) {
        var joining = connect(FIRST);
        admit(fallbacks);
        return joining.getNow(null);
    }

    private void admit(String... fallbacks) {
        network.socket.receive(Script.welcomeWith(fallbacks), Script.SYNCED);
    }

    private void redirect(String url) {
        FakeNetwork.Socket socket = network.socket;
        socket.receive(json("{'type':'redirect','url':'" + url + "'}"), closing("redirected", true));
        socket.drop();
    }

    private void holdInVain() {
        network.pass(HOLD);
        network.socket.receive(closing("battle-moving", true));
    }

    /** Drops the latest socket, and returns how long the client waits before it opens the next. */
    private long waitMsAfterDrop() {
        FakeNetwork.Socket dropped = network.socket;
        dropped.drop();
        long waitMs = 0;
        for (; dropped.equals(network.socket) && waitMs <= Backoff.MAX_MS; waitMs++) {
            network.pass(Duration.ofMillis(1));
        }
        return waitMs;
    }

    private void drop(int times) {
        for (int i = 0; i < times; i++) {
            waitMsAfterDrop();
        }
    }

    @Test
    void aFirstConnectFollowsARedirectAtOnceAndReportsNoLoss() {
        var joining = connect(FIRST);
        FakeNetwork.Socket first = network.socket;
        redirect(A);
        assertThat(network.socket.takeSent()).isEqualTo(first.takeSent());
        admit();
        assertThat(joining).isCompleted();
        assertThat(network.attemptUrls).containsExactly(FIRST, A);
        assertThat(first.isOutputClosed()).isTrue();
        assertThat(losses).isEmpty();
    }

    @Test
    void aSixthRedirectInARowFailsAFirstConnect() {
        var joining = connect(FIRST);
        for (int hop = 0; hop <= Redirects.MAX_IN_A_ROW; hop++) {
            redirect(A);
        }
        assertThatThrownBy(() -> joining.getNow(null)).hasMessageContaining("5 in a row");
        assertThat(network.attemptUrls).hasSize(6);
    }

    @Test
    void laterItFailsOneAttemptAndTheNextMayBeRedirectedAgain() {
        join(A, B);
        drop(1);
        for (int hop = 0; hop <= Redirects.MAX_IN_A_ROW + 1; hop++) {
            redirect(C);
        }
        assertThat(network.attemptUrls).containsExactly(FIRST, A, C, C, C, C, C, B, C);
        assertThat(losses).hasSize(2).last().asString().contains("5 in a row");
    }

    @ParameterizedTest
    @ValueSource(strings = {"http://a/ws", "/ws", "ws://", "ws:a", "ws://a:99999/ws", "ws://a/ws#part"})
    void aRedirectToAMalformedAddressIsRefused(String url) {
        var joining = connect(FIRST);
        redirect(url);
        assertThatThrownBy(() -> joining.getNow(null)).hasMessageEndingWith(url + ": it is not a ws or wss address");
        assertThat(network.attemptUrls).hasSize(1);
    }

    @Test
    void aRedirectFromWssToWsIsRefused() {
        var joining = connect(FIRST);
        redirect("wss://a/ws");
        redirect(B);
        assertThatThrownBy(() -> joining.getNow(null)).hasMessageEndingWith("without TLS");
        assertThat(network.attemptUrls).containsExactly(FIRST, "wss://a/ws");
    }

    @Test
    void aRoundIsTheFirstAddressTheFallbacksAndTheLostOneWithNoWaitBetween() {
        var unused = connect(FIRST);
        redirect(A);
        admit(B, FIRST, C);
        for (long longestMs : List.of(250L, 500L)) {
            assertThat(waitMsAfterDrop()).isBetween(longestMs / 2, longestMs);
            assertThat(List.of(waitMsAfterDrop(), waitMsAfterDrop(), waitMsAfterDrop()))
                    .containsOnly(0L);
        }
        assertThat(network.attemptUrls).containsExactly(FIRST, A, FIRST, B, C, A, FIRST, B, C, A);
    }

    @Test
    void theFirstAddressGoesLastWhenItIsTheOneLostAndOnlyTheLatestFallbacksCount() {
        join(A, B);
        drop(1);
        admit(C);
        drop(4);
        assertThat(network.attemptUrls).containsExactly(FIRST, A, FIRST, C, A, FIRST);
    }

    @Test
    void fallbacksThatAreMalformedOrWithoutTlsAreSkipped() {
        var unused = connect("wss://first/ws");
        admit(A, "not an address", "wss://c/ws");
        drop(2);
        assertThat(network.attemptUrls).containsExactly("wss://first/ws", "wss://c/ws", "wss://first/ws");
    }

    @Test
    void aRoundWithABattleMovingInItIsFollowedByTheShortestWait() {
        join(A);
        drop(1);
        for (int round = 0; round < 5; round++) {
            holdInVain();
            assertThat(waitMsAfterDrop()).isBetween(Backoff.FIRST_MS / 2, Backoff.FIRST_MS);
        }
        assertThat(losses).noneMatch(loss -> loss.getMessage().contains("silent"));
    }

    @Test
    void whileRedirectsLeadToADeadNodeTheWaitStaysBrief() {
        join();
        drop(1);
        for (int round = 0; round < 6; round++) {
            redirect(A);
            assertThat(waitMsAfterDrop()).isBetween(Backoff.FIRST_MS, Backoff.BRIEF_MS);
        }
    }

    @Test
    void aFirstConnectWaitsForABattleThatIsMoving() {
        var joining = connect(FIRST);
        holdInVain();
        network.pass(Duration.ofMillis(Backoff.FIRST_MS));
        assertThat(((Hello) network.socket.takeSent().get(0)).reconnect()).isFalse();
        admit();
        assertThat(joining).isCompleted();
        assertThat(losses).isEmpty();
    }

    @Test
    void butNotForMoreThanHalfAMinute() {
        var joining = connect(FIRST);
        for (int attempt = 0; attempt < 6; attempt++) {
            assertThat(joining).isNotDone();
            holdInVain();
            network.pass(Duration.ofMillis(Backoff.FIRST_MS));
        }
        assertThatThrownBy(() -> joining.getNow(null)).hasMessageEndingWith("battle-moving: why");
        assertThat(network.attemptUrls).hasSize(6);
    }

    @Test
    void onlyWhatHasNoResultIsSentAgainAndOnlyToTheNodeThatWelcomes() {
        BattleClient client = join();
        var ready = client.ready();
        var resign = client.resign();
        network.socket.receive(json("{'type':'result','seq':2,'ok':false,'error':{'code':'storage-failed'}}"));
        assertThat(resign.getNow(null).error().code()).isEqualTo("storage-failed");
        assertThat(ready).isNotDone();

        drop(1);
        FakeNetwork.Socket redirecting = network.socket;
        redirect(A);
        admit();
        var unused = client.resign();
        assertThat(redirecting.takeSent()).singleElement().isInstanceOf(Hello.class);
        assertThat(network.socket.takeSent()).hasSize(3).endsWith(new Ready(1), new Resign(3));
        network.socket.receive(json("{'type':'result','seq':1,'ok':true}"));
        assertThat(ready.getNow(null).ok()).isTrue();
    }
}
