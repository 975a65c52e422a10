package dev.warhost.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.server.hosting.Headroom;
import dev.warhost.server.http.Call;
import dev.warhost.server.http.Reply;
import java.io.IOException;
import java.io.NotSerializableException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Nodes of two releases talk during an upgrade, so the JSON here may gain nullable fields and must otherwise stay. */
class MessageSerializerTest {
    private static final Peer PEER = new Peer("pekko://warhost@a:7355", "ws://a/ws");
    private static final String PEER_JSON = "{'address':'pekko://warhost@a:7355','socketUrl':'ws://a/ws'}";
    private static final byte[] BYTES = {1, 2, -1};

    private final MessageSerializer serializer = new MessageSerializer();

    static Stream<Arguments> messages() {
        return Stream.of(
                Arguments.of("Find", new Message.Find("0000010"), "{'lot':'0000010'}"),
                Arguments.of("Found", new Message.Found(PEER), "{'holder':" + PEER_JSON + "}"),
                Arguments.of(
                        "Report",
                        new Message.Report(PEER, new Headroom(40, 3), true, false),
                        "{'from':" + PEER_JSON
                                + ",'headroom':{'percent':40,'battles':3},'leaving':true,'reachesDatabase':false}"),
                Arguments.of(
                        "Parcel",
                        new Message.Parcel(Long.MIN_VALUE, true, 5, 8, BYTES),
                        "{'call':-9223372036854775808,'answer':true,'offset':5,'total':8,'bytes':'AQL/'}"));
    }

    static Stream<Arguments> contentsOfParcels() {
        return Stream.of(
                Arguments.of(
                        new Call(Call.Verb.STEER, "b1", "http://a", "k", true, BYTES),
                        "{'verb':'STEER','battle':'b1','origin':'http://a','key':'k','yaml':true,'body':'AQL/'}"),
                Arguments.of(
                        new Call(Call.Verb.LIST, "", "http://a", null, false, new byte[0]),
                        "{'verb':'LIST','battle':'','origin':'http://a','key':null,'yaml':false,'body':''}"),
                Arguments.of(
                        new Answer.Replied(new Reply.Packed(201, Map.of("location", "/b1"), BYTES)),
                        "{'type':'Replied','reply':{'status':201,'headers':{'location':'/b1'},'body':'AQL/'}}"),
                Arguments.of(new Answer.Elsewhere("b1"), "{'type':'Elsewhere','battle':'b1'}"),
                Arguments.of(
                        new Listing(List.of("0000010"), List.of(new Listing.Item("b1", 7, "[]"))),
                        "{'type':'Listing','lots':['0000010'],'battles':[{'id':'b1','createdAt':7,'json':'[]'}]}"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("messages")
    void aMessageIsWrittenAndReadAsEver(String manifest, Object message, String json) throws IOException {
        assertThat(serializer.manifest(message)).isEqualTo(manifest);
        assertThat(serializer.toBinary(message)).asString(UTF_8).isEqualTo(json.replace('\'', '"'));
        for (String sent : List.of(json, withUnknownFields(json))) {
            assertThat(serializer.fromBinary(bytes(sent), manifest))
                    .usingRecursiveComparison()
                    .isEqualTo(message);
        }
    }

    @ParameterizedTest(name = "{1}")
    @MethodSource("contentsOfParcels")
    void soAreCallsAndAnswers(Object content, String json) {
        assertThat(JsonMapper.shared().writeValueAsString(content)).isEqualTo(json.replace('\'', '"'));
        Class<?> type = content instanceof Answer ? Answer.class : content.getClass();
        for (String sent : List.of(json, withUnknownFields(json))) {
            Object read = JsonMapper.shared().readValue(bytes(sent), type);
            assertThat(read).usingRecursiveComparison().isEqualTo(content);
        }
    }

    @Test
    void everyMessageIsPinnedAndSoAreTheVerbsAndTheIdentifier() {
        assertThat(Message.class.getPermittedSubclasses())
                .hasSameSizeAs(messages().toList());
        assertThat(Call.Verb.values())
                .extracting(Call.Verb::name)
                .contains("CREATE", "LIST", "STATUS", "END", "TICKETS", "STEER", "REVOKE", "RECORDING");
        assertThat(serializer.identifier()).isEqualTo(7355);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Novelty", "", "Peer", "java.util.HashMap", "dev.warhost.server.cluster.Message$Find"})
    void anUnknownManifestFailsInTheWayThatKeepsTheConnection(String manifest) {
        assertThatThrownBy(() -> serializer.fromBinary(bytes("{}"), manifest))
                .isInstanceOf(NotSerializableException.class);
    }

    /** In every object but the map of headers. */
    private static String withUnknownFields(String json) {
        return json.replaceAll("(?<!'headers':)\\{", "{'novelty':[{'a':1}],");
    }

    private static byte[] bytes(String json) {
        return json.replace('\'', '"').getBytes(UTF_8);
    }
}
