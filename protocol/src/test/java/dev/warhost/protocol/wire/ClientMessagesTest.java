package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.ClientMessage.Ack;
import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ClientMessage.EndTurn;
import dev.warhost.protocol.message.ClientMessage.Hello;
import dev.warhost.protocol.message.ClientMessage.Order;
import dev.warhost.protocol.message.ClientMessage.Preview;
import dev.warhost.protocol.message.ClientMessage.Reach;
import dev.warhost.protocol.message.ClientMessage.Ready;
import dev.warhost.protocol.message.ClientMessage.Resign;
import dev.warhost.protocol.message.ClientMessage.Signal;
import dev.warhost.protocol.message.Encoding;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientMessagesTest {
    private static final List<ClientMessage> SAMPLES = List.of(
            new Hello("t", Encoding.JSON, null, false, 0, null, false),
            new Hello("t\"ü", Encoding.BINARY, new Camera(-1.5, 2, 64, 36), true, Limits.MIN_WINDOW, "me", true),
            new Camera(0.25, 1e3, 0.5, 128),
            new Ack(0),
            new Ready(1),
            new Resign(Limits.MAX_INTEGER),
            Order.move(List.of(5, 3), 1.5, 2.5).queued().withSeq(2),
            Order.attackMove(List.of(5), 1.5, 2.5).withSeq(3),
            Order.attack(List.of(5), Integer.MAX_VALUE).withSeq(4),
            Order.stop(List.of(5)).withSeq(5),
            Order.hold(List.of(5)).withSeq(6),
            Order.ability(List.of(5), "bite", 9).withSeq(7),
            Order.ability(List.of(5), "blast", 3, 4).withSeq(8),
            Order.enter(List.of(5), 6).inTurn(0).withSeq(9),
            Order.leave(List.of(5)).withSeq(10),
            Order.leave(List.of(5), 3, 4).withSeq(11),
            new Ready(12, 3),
            new Resign(13, 3),
            new EndTurn(14, Integer.MAX_VALUE),
            Signal.toTeam("ping").at(1, 2).withSeq(15),
            Signal.toAll("n".repeat(32)).withText("<é>\n".repeat(50)).withSeq(16),
            Preview.of(5, "bite", 9),
            Preview.of(5, "blast", 3, 4).withSeq(Limits.MAX_INTEGER),
            Reach.of(5),
            Reach.of(5, 3, 4).withSeq(1));

    private static ClientMessage decode(String singleQuoted) throws BadMessageException {
        byte[] bytes = singleQuoted.replace('\'', '"').getBytes(UTF_8);
        return ClientMessages.decode(Arrays.copyOf(bytes, bytes.length + 5), bytes.length);
    }

    private static BadMessageException refusal(String singleQuoted) {
        return assertThrows(BadMessageException.class, () -> decode(singleQuoted));
    }

    private static String stop(int units) {
        List<Integer> ids =
                IntStream.range(0, units).mapToObj(i -> Integer.MAX_VALUE - i).toList();
        return ClientMessages.encode(Order.stop(ids).withSeq(1));
    }

    @Test
    void everyMessageSurvivesARoundTrip() throws Exception {
        for (ClientMessage message : SAMPLES) {
            assertThat(decode(ClientMessages.encode(message))).isEqualTo(message);
        }
    }

    @Test
    void takesWhatGameMakerSends() throws Exception {
        assertThat(decode("{ 'y': 4.5, 'x': 7, 'units': [ 12.0 ], 'seq': 1.0, 'action': 'move', 'type': 'order' }\0"))
                .isEqualTo(Order.move(List.of(12), 7, 4.5).withSeq(1));
    }

    @Test
    void ignoresNullsRepeatedIdsAndFieldsThatTheMessageDoesNotUse() throws Exception {
        assertThat(decode("{'type':'order','seq':1,'units':[2,1,2],'action':'stop','x':'?','queue':null,'new':[{}]}"))
                .isEqualTo(Order.stop(List.of(2, 1)).withSeq(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                                                                  | must be a JSON object
            [1]                                                                 | must be a JSON object
            {'type':'order',                                                    | not JSON
            {'type':'ack','received':1}{}                                       | nothing after it
            {}                                                                  | "type" is missing
            {'type':'helo'}                                                     | hello, camera, ack, order, ready, resign, end-turn, signal, preview, reach, subscribe, not "helo"
            {'type':'ready','seq':1,'seq':2}                                    | "seq" is given twice
            {'type':'ready','seq':2.5}                                          | "seq" must be an integer from 1
            {'type':'ready','seq':'2'}                                          | not "2"
            {'type':'ready','seq':0}                                            | not 0
            {'type':'ready','seq':9007199254740992}                             | "seq" must be an integer
            {'type':'ack','received':-1}                                        | "received" must be an integer from 0
            {'type':'camera','x':1e999,'y':0,'width':1,'height':1}              | "x" must be a finite number
            {'type':'camera','x':0,'y':0,'width':0,'height':1}                  | "width" must be above 0
            {'type':'order','seq':1,'units':[1],'action':'run'}                 | move, attack-move, attack, stop, hold, ability
            {'type':'order','seq':1,'units':[1],'action':'move','x':1}          | "y" is missing
            {'type':'order','seq':1,'units':[1],'action':'attack'}              | "target" is missing
            {'type':'order','seq':1,'units':[1],'action':'ability','target':2}  | "ability" is missing
            {'type':'order','seq':1,'units':[1],'action':'ability'}             | either "target" or "x" and "y"
            {'type':'order','seq':1,'units':[],'action':'stop'}                 | an array of 1 or more ids
            {'type':'order','seq':1,'units':[1,null],'action':'stop'}           | each of "units" must be an integer
            {'type':'order','seq':1,'units':[2147483648],'action':'stop'}       | not 2147483648
            {'type':'order','seq':1,'units':[1],'action':'stop','queue':1}      | "queue" must be true or false
            {'type':'order','seq':1,'units':[1],'action':'enter'}               | "target" is missing
            {'type':'order','seq':1,'units':[1],'action':'leave','y':1}         | "x" is missing
            {'type':'end-turn','seq':1,'turnId':'7'}                            | "turnId" must be an integer from 0
            {'type':'signal','seq':1,'to':'foes','name':'hi'}                   | one of team, all
            {'type':'signal','seq':1,'to':'all','name':''}                      | "name" must be 1 to 32 characters
            {'type':'signal','seq':1,'to':'all','name':'hi','x':1}              | "y" is missing
            {'type':'preview','seq':1,'unit':1,'ability':'a'}                   | either "target" or "x" and "y"
            {'type':'preview','seq':1,'unit':1,'ability':'a','target':2,'x':1}  | either "target" or "x" and "y"
            {'type':'preview','seq':1,'unit':1,'target':2}                      | "ability" is missing
            {'type':'reach','seq':1,'unit':0}                                   | "unit" must be an integer from 1
            {'type':'reach','unit':1}                                           | "seq" is missing
            """)
    void aFaultyMessageIsRefusedWithItsCause(String message, String cause) {
        assertThat(refusal(message)).hasMessageContaining(cause);
        assertThat(refusal(message).code()).isEqualTo(ErrorCode.BAD_MESSAGE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':'hello','protocol':2}                                | BAD_PROTOCOL | must be the number 1, not 2
            {'type':'hello','ticket':'t'}                                | BAD_PROTOCOL | "protocol" is missing
            {'type':'hello','protocol':1}                                | BAD_HELLO    | "ticket" is missing
            {'type':'hello','protocol':1,'ticket':'t','encoding':'xml'}  | BAD_HELLO    | one of json, binary
            {'type':'hello','protocol':1,'ticket':'t','window':16383}    | BAD_HELLO    | from 16384
            {'type':'hello','protocol':1,'ticket':'t','camera':[]}       | BAD_HELLO    | "camera" must be an object
            """)
    void aFaultyHelloHasItsOwnCodes(String message, ErrorCode code, String cause) {
        assertThat(refusal(message)).hasMessageContaining(cause);
        assertThat(refusal(message).code()).isEqualTo(code);
    }

    @Test
    void theLargestOrderFitsInAMessageAndOneMoreUnitIsRefused() throws Exception {
        assertThat(stop(Limits.MAX_ORDER_UNITS)).hasSizeLessThan(Limits.MAX_CLIENT_MESSAGE_BYTES);
        assertThat(((Order) decode(stop(Limits.MAX_ORDER_UNITS))).units()).hasSize(Limits.MAX_ORDER_UNITS);
        assertThat(refusal(stop(Limits.MAX_ORDER_UNITS + 1))).hasMessageContaining("at most 10000 units, not 10001");
    }

    @Test
    void aSignalIsSmall() {
        Signal longName = Signal.toAll("n".repeat(Limits.MAX_SIGNAL_NAME_CHARS + 1));
        Signal longText = Signal.toAll("chat").withText("t".repeat(Limits.MAX_SIGNAL_TEXT_CHARS + 1));
        assertThat(refusal(ClientMessages.encode(longName.withSeq(1)))).hasMessageContaining("1 to 32 characters");
        assertThat(refusal(ClientMessages.encode(longText.withSeq(1)))).hasMessageContaining("at most 200 characters");
    }

    @Test
    void nestingIsBounded() throws Exception {
        String deepest = "[".repeat(Limits.MAX_NESTING - 1) + "]".repeat(Limits.MAX_NESTING - 1);
        assertThat(decode("{'type':'ready','seq':1,'a':" + deepest + "}")).isEqualTo(new Ready(1));
        assertThat(refusal("{'type':'ready','seq':1,'a':[" + deepest + "]}")).hasMessageContaining("nest at most 8");
    }

    @Test
    void aRefusalEchoesLittle() {
        assertThat(refusal("{'type':'" + "x".repeat(50_000) + "'}").getMessage())
                .hasSizeLessThan(200);
        assertThat(refusal("{'type':" + "x".repeat(50_000) + "}").getMessage()).hasSizeLessThan(200);
        assertThat(refusal("{'type':" + "9".repeat(50_000) + "}").getMessage()).hasSizeLessThan(200);
    }

    @Test
    void damagedBytesGiveAMessageOrARefusalAndNothingElse() {
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 5_000; round++) {
            byte[] bytes =
                    ClientMessages.encode(SAMPLES.get(round % SAMPLES.size())).getBytes(UTF_8);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            try {
                ClientMessages.decode(bytes, random.nextBoolean() ? bytes.length : random.nextInt(bytes.length));
            } catch (BadMessageException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(2_500, 4_999);
    }
}
