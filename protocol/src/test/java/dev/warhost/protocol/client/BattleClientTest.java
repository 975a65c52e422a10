package dev.warhost.protocol.client;

import static dev.warhost.protocol.client.Script.closing;
import static dev.warhost.protocol.client.Script.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Resign;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Limits;
import java.io.IOException;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class BattleClientTest {
    private static final URI URL = URI.create("ws://127.0.0.1/ws");
    private static final Duration FIRST_BACKOFF = Duration.ofMillis(Backoff.FIRST_MS);
    private static final Order MOVE = Order.move(List.of(1), 2, 3);

    private final FakeNetwork network = new FakeNetwork();
    private final List<ServerMessage> heard = new ArrayList<>();
    private final List<IOException> losses = new ArrayList<>();
    private final ClientOptions options = ClientOptions.defaults().withListener(new BattleListener() {
        @Override
        public void onMessage(ServerMessage message, Picture picture) {
            heard.add(message);
        }

        @Override
        public void onReconnecting(IOException cause) {
            losses.add(cause);
        }
    });

    private CompletableFuture<BattleClient> connect(ClientOptions options) {
        return BattleClient.connect(network, URL, "ticket", options);
    }

    private BattleClient join(ClientOptions options, long lastSeq) {
        CompletableFuture<BattleClient> joining = connect(options);
        network.socket.receive(Script.welcome(lastSeq), Script.SYNCED);
        network.socket.takeSent();
        return joining.getNow(null);
    }

    private static Throwable failureOf(CompletableFuture<?> future) {
        return assertThrows(CompletionException.class, () -> future.getNow(null))
                .getCause();
    }

    @Test
    void joinsOnceSynced() {
        Camera camera = Camera.of(1, 2, 3, 4);
        var joining =
                connect(options.withEncoding(Encoding.JSON).withCamera(camera).withWindow(20_000));
        assertThat(network.socket.takeSent())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("clientId")
                .containsExactly(new Hello("ticket", Encoding.JSON, camera, false, 20_000, null, false));
        network.socket.receive(Script.welcome(0), Script.KIND, Script.frame(4, "'enter':[" + Script.imp(8) + "]"));
        assertThat(joining).isNotDone();
        network.socket.receive(Script.SYNCED);
        assertThat(joining.getNow(null).read(Picture::entities))
                .extracting(Entity::id)
                .containsExactly(8);
        assertThat(heard).hasSize(4);
    }

    @Test
    void joinsThePiecesOfABinaryMessageAndCountsBytes() {
        BattleClient client = join(options, 0);
        long before = client.receivedBytes();
        network.socket.listener.onBinary(network.socket, ByteBuffer.wrap(new byte[] {0x10, (byte) 0xAC}), false);
        network.socket.listener.onBinary(network.socket, ByteBuffer.wrap(new byte[] {0x02}), true);
        network.socket.receive(json("{'type':'ü'}"));
        assertThat(client.read(Picture::tick)).isEqualTo(300);
        assertThat(client.receivedBytes() - before).isEqualTo(3 + 13);
    }

    @Test
    void aFirstAttemptIsNotRepeated() {
        var refused = connect(options);
        network.socket.receive(closing("bad-ticket", false));
        assertThat(((ServerClosedException) failureOf(refused)).code()).isEqualTo("bad-ticket");

        network.down = true;
        assertThat(failureOf(connect(options))).hasMessageContaining("cannot connect to " + URL);
        network.pass(Duration.ofMinutes(1));
        assertThat(network.attemptTimesMs).hasSize(2);
    }

    @Test
    void cancellingAJoinClosesItsSocket() {
        connect(options).cancel(false);
        assertThat(network.socket.isOutputClosed()).isTrue();
    }

    @Test
    void acknowledgesLittleAfterADelayAndMuchAtOnce() {
        join(options, 0);
        network.socket.receive(Script.HEARTBEAT);
        assertThat(network.socket.takeSent()).isEmpty();
        network.pass(Connection.ACK_DELAY);
        assertThat(network.socket.takeSent()).containsExactly(new Ack(3));

        String large = json("{'type':'later','text':'" + "x".repeat(16_000) + "'}");
        network.socket.receive(large, large, large, large);
        assertThat(network.socket.takeSent()).containsExactly(new Ack(7));
    }

    @Test
    void withTheSmallestWindowEveryMessageIsAcknowledged() {
        join(options.withWindow(Limits.MIN_WINDOW), 0);
        network.socket.receive(Script.HEARTBEAT, Script.HEARTBEAT);
        assertThat(network.socket.takeSent()).containsExactly(new Ack(3), new Ack(4));
    }

    @Test
    void numbersCommandsFromTheWelcomeAndMatchesTheirResults() {
        BattleClient client = join(options, 40);
        var ready = client.ready();
        var move = client.order(MOVE.queued());
        assertThat(network.socket.takeSent())
                .containsExactly(new Ready(41), MOVE.queued().withSeq(42));
        network.socket.receive(json("{'type':'result','seq':42,'ok':false,'error':{'code':'off-map','message':''}}"));
        assertThat(move.getNow(null).error().code()).isEqualTo("off-map");
        assertThat(ready).isNotDone();
    }

    @Test
    void aReconnectKeepsTheCameraAndSendsUnansweredCommandsUnderTheirOldNumbers() {
        BattleClient client = join(options, 0);
        var answered = client.ready();
        var move = client.order(MOVE);
        network.socket.receive(json("{'type':'result','seq':1,'ok':true}"), closing("shutting-down", true));
        client.look(Camera.of(5, 5, 9, 9));
        var resign = client.resign();
        network.pass(FIRST_BACKOFF);
        Hello again = (Hello) network.socket.takeSent().get(0);
        assertThat(again.camera()).isEqualTo(Camera.of(5, 5, 9, 9));
        assertThat(again.reconnect()).isTrue();

        network.socket.receive(Script.welcome(7));
        assertThat(network.socket.takeSent()).containsExactly(MOVE.withSeq(2), new Resign(8));
        network.socket.receive(
                json("{'type':'result','seq':2,'ok':true}"), json("{'type':'result','seq':8,'ok':true}"));
        assertThat(List.of(answered, move, resign))
                .allMatch(result -> result.getNow(null).ok());
        assertThat(losses).singleElement().isInstanceOf(ServerClosedException.class);
    }

    @Test
    void backsOffUpToALimitAndStartsOverOnceSynced() {
        join(options, 0);
        network.down = true;
        network.socket.drop();
        network.pass(Duration.ofMinutes(1));
        List<Long> times = network.attemptTimesMs;
        assertThat(times).hasSizeGreaterThan(10);
        long backoffMs = Backoff.FIRST_MS;
        for (int attempt = 1; attempt < times.size(); attempt++) {
            assertThat(times.get(attempt) - times.get(attempt - 1)).isBetween(backoffMs / 2, backoffMs);
            backoffMs = Math.min(backoffMs * 2, Backoff.MAX_MS);
        }

        network.down = false;
        network.pass(Duration.ofMillis(Backoff.MAX_MS));
        FakeNetwork.Socket regained = network.socket;
        regained.receive(Script.welcome(0), Script.SYNCED);
        regained.drop();
        network.pass(FIRST_BACKOFF);
        assertThat(network.socket).isNotSameAs(regained);
    }

    @Test
    void aSilentSocketIsGivenUpAndNoLongerHeard() {
        join(options, 0);
        FakeNetwork.Socket first = network.socket;
        for (int second = 0; second < 60; second++) {
            first.receive(Script.HEARTBEAT);
            network.pass(Duration.ofSeconds(1));
        }
        assertThat(losses).isEmpty();
        network.pass(Connection.SILENCE.plusSeconds(2));
        assertThat(losses).singleElement().asString().contains("silent");
        assertThat(first.isInputClosed()).isTrue();

        heard.clear();
        first.receive(Script.HEARTBEAT);
        assertThat(heard).isEmpty();
    }

    @Test
    void anErrorEndsTheClientOnlyWhenItSaysNotToRetry() {
        BattleClient client = join(options, 0);
        var move = client.order(MOVE);
        network.socket.receive(json("{'type':'error','code':'bad-camera','message':''}"));
        assertThat(client.closed()).isNotDone();
        network.socket.receive(closing("replaced", false));
        network.socket.drop();
        network.pass(Duration.ofMinutes(1));
        assertThat(List.of(move, client.ready(), client.closed()))
                .allSatisfy(future -> assertThat(failureOf(future)).hasMessage("replaced: why"));
        assertThat(network.attemptTimesMs).hasSize(1);
    }

    @Test
    void closingFailsWhatIsUnansweredAndStopsReconnecting() {
        BattleClient client = join(options, 0);
        var move = client.order(MOVE);
        network.socket.drop();
        client.close();
        network.pass(Duration.ofMinutes(1));
        assertThat(failureOf(move)).hasMessage("the client is closed");
        assertThat(client.closed()).isCompleted();
        assertThat(network.attemptTimesMs).hasSize(1);
    }

    @Test
    void aBrokenFrameEndsTheClient() {
        BattleClient client = join(options, 0);
        network.socket.receive(Script.frame(4, "'leave':[{'id':1,'reason':'died'}]"));
        assertThat(failureOf(client.closed())).hasMessageContaining("entity 1 leaves");
    }

    @Test
    void anOversizedMessageDropsTheConnection() {
        join(options, 0);
        network.socket.receive("x".repeat(Limits.MAX_SERVER_MESSAGE_BYTES + 1));
        assertThat(losses).singleElement().asString().contains("over 16384 bytes");
    }

    @Test
    void aStalledSocketHoldsOnlyTheLatestCameraAndABoundedNumberOfCommands() {
        BattleClient client = join(options, 0);
        var stall = new CompletableFuture<WebSocket>();
        network.socket.sendCompletion = stall;
        for (int i = 0; i < Commands.MAX_UNANSWERED; i++) {
            assertThat(client.ready()).isNotDone();
            client.look(Camera.of(i, 0, 1, 1));
        }
        assertThat(failureOf(client.ready())).hasMessageContaining("256 commands");
        assertThat(network.socket.takeSent()).containsExactly(new Ready(1));
        stall.complete(network.socket);
        assertThat(network.socket.takeSent())
                .hasSize(Commands.MAX_UNANSWERED)
                .endsWith(new Ready(256), Camera.of(255, 0, 1, 1));
    }

    @Test
    void whatTheServerCouldNotParseIsRefusedHere() {
        BattleClient client = join(options, 0);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> client.order(Order.stop(List.of())))
                .withMessageContaining("units");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> client.look(Camera.of(Double.NaN, 0, 1, 1)))
                .withMessageContaining("finite");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> connect(options.withWindow(100)))
                .withMessageContaining("window");
        assertThat(network.socket.takeSent()).isEmpty();
    }
}
