package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.Ended;
import dev.warhost.protocol.message.ServerMessage.GroundInfo;
import dev.warhost.protocol.message.ServerMessage.Heartbeat;
import dev.warhost.protocol.message.ServerMessage.MapInfo;
import dev.warhost.protocol.message.ServerMessage.Redirect;
import dev.warhost.protocol.message.ServerMessage.Result;
import dev.warhost.protocol.message.ServerMessage.SeatInfo;
import dev.warhost.protocol.message.ServerMessage.Seats;
import dev.warhost.protocol.message.ServerMessage.Synced;
import dev.warhost.protocol.message.ServerMessage.TeamInfo;
import dev.warhost.protocol.message.ServerMessage.TerrainRuns;
import dev.warhost.protocol.message.ServerMessage.Welcome;
import java.util.List;
import org.junit.jupiter.api.Test;

class ServerMessagesTest {
    private static String text(ServerMessage message) {
        return new String(ServerMessages.encode(message), UTF_8);
    }

    private static void assertTravelsAs(ServerMessage message, String singleQuoted) {
        assertThat(text(message)).isEqualTo(singleQuoted.replace('\'', '"'));
        assertThat(ServerMessages.decode(text(message))).isEqualTo(message);
    }

    @Test
    void aSpectatorsWelcomeKeepsItsNulls() {
        var map = new MapInfo(4, 3, List.of(new GroundInfo("open", true, false, 1, 0, 0.5)));
        assertTravelsAs(
                new Welcome(
                        "b",
                        "Ford",
                        "running",
                        null,
                        null,
                        7,
                        20,
                        "turns",
                        120,
                        map,
                        List.of(new TeamInfo("red", 0)),
                        false,
                        new Camera(0, 0, 4, 3),
                        128,
                        0,
                        null),
                "{'type':'welcome','battle':'b','name':'Ford','state':'running','seat':null,'team':null,'tick':7,'tickRate':20,"
                        + "'pacing':'turns','roundTicks':120,"
                        + "'map':{'width':4,'height':3,"
                        + "'grounds':[{'name':'open','walkable':true,'blocksSight':false,'cost':1.0,'cover':0.5}]},"
                        + "'teams':[{'name':'red','side':0}],'fog':false,"
                        + "'camera':{'x':0.0,'y':0.0,'width':4.0,'height':3.0},'maxCamera':128,'lastSeq':0}");
    }

    @Test
    void otherMessagesLeaveNullsOut() {
        assertTravelsAs(new TerrainRuns(0, List.of(0, 12)), "{'type':'terrain','start':0,'runs':[0,12]}");
        assertTravelsAs(new Redirect("wss://b.example/ws"), "{'type':'redirect','url':'wss://b.example/ws'}");
        assertTravelsAs(new Synced(), "{'type':'synced'}");
        assertTravelsAs(new Heartbeat(), "{'type':'heartbeat'}");
        assertTravelsAs(new Result(3, true, null), "{'type':'result','seq':3,'ok':true}");
        assertTravelsAs(
                new Ended(List.of("red"), "resigned"), "{'type':'ended','winners':['red'],'reason':'resigned'}");
        assertTravelsAs(
                new Seats("running", List.of(new SeatInfo("ann", "red", true, true, false, false)), null),
                "{'type':'seats','state':'running',"
                        + "'seats':[{'seat':'ann','team':'red','connected':true,'ready':true,'resigned':false,"
                        + "'standIn':false}]}");
    }

    @Test
    void onlyAClosingErrorSaysWhetherToRetry() {
        assertTravelsAs(ErrorCode.BAD_CAMERA.fault("m"), "{'type':'error','code':'bad-camera','message':'m'}");
        assertTravelsAs(
                ErrorCode.REPLACED.closing("m"), "{'type':'error','code':'replaced','message':'m','retry':false}");
        assertTravelsAs(
                ErrorCode.TOO_SLOW.closing("m"), "{'type':'error','code':'too-slow','message':'m','retry':true}");
        assertTravelsAs(
                ErrorCode.NOT_YOURS.refuse(4, "m"),
                "{'type':'result','seq':4,'ok':false,'error':{'code':'not-yours','message':'m'}}");
    }

    @Test
    void whatALaterReleaseAddsIsIgnored() {
        assertThat(ServerMessages.decode("{\"round\":[1,{}],\"type\":\"season\"}"))
                .isNull();
        assertThat(ServerMessages.decode("{\"loot\":[],\"ok\":true,\"type\":\"result\",\"seq\":2}"))
                .isEqualTo(new Result(2, true, null));
    }

    @Test
    void truncatedTextIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ServerMessages.decode("{\"type\":\"result\",\"se"))
                .withMessageContaining("malformed message");
    }
}
