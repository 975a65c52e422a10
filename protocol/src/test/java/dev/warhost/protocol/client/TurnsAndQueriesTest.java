package dev.warhost.protocol.client;

import static dev.warhost.protocol.client.Script.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.warhost.protocol.message.ClientMessage.EndTurn;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Query;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Signal;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TurnsAndQueriesTest {
    private static final Order MOVE = Order.move(List.of(1), 2, 3);

    private final FakeNetwork network = new FakeNetwork();
    private BattleClient client;

    @BeforeEach
    void join() {
        var joining = BattleClient.connect(network, URI.create("ws://127.0.0.1/ws"), "t", ClientOptions.defaults());
        welcome();
        client = joining.getNow(null);
        network.socket.takeSent();
    }

    private void welcome() {
        network.socket.receive(Script.welcome(0), Script.SYNCED);
    }

    private void turn(int turnId) {
        network.socket.receive(json("{'type':'turn','turnId':" + turnId + ",'round':1,'waitingFor':['red']}"));
    }

    private void answer(String query, long seq) {
        network.socket.receive(json("{'type':'result','ok':true,'query':'" + query + "','seq':" + seq + "}"));
    }

    private List<Query> takeQueries() {
        return network.socket.takeSent().stream()
                .filter(Query.class::isInstance)
                .map(Query.class::cast)
                .toList();
    }

    @Test
    void ordersAndEndsOfTurnsAreBoundToTheTurnInWhichTheyWereGiven() {
        turn(4);
        var unused = List.of(client.order(MOVE), client.order(MOVE.inTurn(3)), client.endTurn(), client.endTurn(2));
        assertThat(network.socket.takeSent())
                .containsExactly(
                        MOVE.inTurn(4).withSeq(1), MOVE.inTurn(3).withSeq(2), new EndTurn(3, 4), new EndTurn(4, 2));
    }

    @Test
    void theTurnIsRememberedUntilANewConnectionTellsIt() {
        turn(4);
        network.socket.drop();
        network.pass(Duration.ofSeconds(1));
        network.socket.receive(Script.welcome(0));
        var unused = client.endTurn();
        assertThat(network.socket.takeSent()).endsWith(new EndTurn(1, 4));
    }

    @Test
    void aSignalIsACommandOfNoTurn() {
        turn(4);
        Signal ping = Signal.toTeam("ping").at(1, 2);
        var unused = client.signal(ping);
        assertThat(network.socket.takeSent()).containsExactly(ping.withSeq(1));
    }

    @Test
    void whatTheServerCouldNotParseIsNotSent() {
        assertThatIllegalArgumentException().isThrownBy(() -> client.signal(Signal.toAll("")));
        assertThatIllegalArgumentException().isThrownBy(() -> client.preview(Preview.of(0, "lance", 2)));
        assertThatIllegalArgumentException().isThrownBy(() -> client.endTurn(-1));
        assertThat(network.socket.takeSent()).isEmpty();
    }

    @Test
    void aCommandAndEachQueryMayShareASeq() {
        var preview = client.preview(Preview.of(1, "lance", 2));
        var reach = client.reach(Reach.of(1));
        var ready = client.ready();
        assertThat(network.socket.takeSent())
                .containsExactly(
                        Preview.of(1, "lance", 2).withSeq(1), Reach.of(1).withSeq(1), new Ready(1));
        answer("reach", 1);
        assertThat(List.of(preview.isDone(), reach.isDone(), ready.isDone())).containsExactly(false, true, false);
        answer("preview", 1);
        assertThat(List.of(preview.isDone(), ready.isDone())).containsExactly(true, false);
    }

    @Test
    void ofTheQuestionsAskedWhileOneIsInFlightOnlyTheLastIsSent() {
        var first = client.reach(Reach.of(1));
        var second = client.reach(Reach.of(2));
        var third = client.reach(Reach.of(3));
        network.pass(Duration.ofSeconds(1));
        assertThat(takeQueries()).extracting(Query::unit).containsExactly(1);
        answer("reach", 1);
        assertThat(takeQueries()).extracting(Query::unit).containsExactly(3);
        assertThat(first).isCompleted();
        assertThat(second).isCancelled();
        assertThat(third).isNotDone();
    }

    @Test
    void aQuestionOnEveryMillisecondSendsFiftyASecond() {
        int sent = 0;
        for (int ms = 1; ms <= 1000; ms++) {
            network.pass(Duration.ofMillis(1));
            var unused = client.reach(Reach.of(ms));
            for (Query query : takeQueries()) {
                answer("reach", query.seq());
                sent++;
            }
        }
        assertThat(sent).isEqualTo(50);
    }

    @Test
    void aReconnectAsksTheLatestQuestionOfEachTypeAgain() {
        var preview = client.preview(Preview.of(1, "lance", 2));
        var outdated = client.reach(Reach.of(2));
        var reach = client.reach(Reach.of(3));
        network.socket.drop();
        network.pass(Duration.ofSeconds(1));
        welcome();
        assertThat(takeQueries()).extracting(Query::unit).containsExactly(1, 3);
        answer("preview", 2);
        answer("reach", 2);
        assertThat(outdated).isCancelled();
        assertThat(preview).isCompleted();
        assertThat(reach).isCompleted();
    }

    @Test
    void closingFailsQuestions() {
        var waiting = client.reach(Reach.of(1));
        client.close();
        assertThat(waiting).isCompletedExceptionally().isNotCancelled();
        assertThat(client.reach(Reach.of(1))).isCompletedExceptionally();
    }

    @Test
    void aUnitThatChangesSidesKeepsOnlyTheSecretsThatAreRepeated() {
        String secrets = ",'energy':3,'actions':1,'moves':2,'cooldowns':[{'ability':'a','until':9}]}";
        network.socket.receive(
                Script.KIND,
                Script.frame(4, "'enter':[" + Script.imp(8).replace("}", secrets) + "]"),
                Script.frame(5, "'update':[{'id':8,'team':'blue','energy':2}]"));
        Entity imp = client.read(picture -> picture.entity(8));
        assertThat(imp)
                .extracting(Entity::team, Entity::energy, Entity::actions, Entity::moves, Entity::cooldowns)
                .containsExactly("blue", 2, null, null, List.of());
    }
}
