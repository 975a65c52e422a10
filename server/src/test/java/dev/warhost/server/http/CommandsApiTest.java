package dev.warhost.server.http;

import static dev.warhost.server.http.ApiCalls.assertProblem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.client.BattleClient;
import dev.warhost.protocol.client.ClientOptions;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.server.net.Server;
import dev.warhost.server.net.ServerSettings;
import java.net.URI;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import tools.jackson.databind.JsonNode;

/** The route on a real host, with the shipped client as the player. */
@Timeout(60)
class CommandsApiTest {

    private static final String DUEL = """
            {'pacing': 'turns', 'map': {'width': 8, 'height': 8}, 'kinds': {'a': {'brain': 'none'}},
             'teams': [{'name': 'red', 'units': [{'kind': 'a', 'at': [1.5, 1.5]}]},
                       {'name': 'blue', 'units': [{'kind': 'a', 'at': [5.5, 5.5]}]}]}""";
    private static final String SPAWN =
            "{'type': 'spawn', 'team': 'red', 'units': [{'kind': 'a', 'area': [0, 0, 4, 4]}]}";

    private Server server;
    private String battle;

    @BeforeEach
    void start() throws Exception {
        server = Server.start(ServerSettings.onLoopback("key", "s".repeat(32), null));
        battle = create();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void anAddedSeatsTicketAdmitsAPlayerWhoCanAskAboutASpawnedUnit() throws Exception {
        JsonNode seat = json(command("{'type': 'add-seat', 'seat': 'cat', 'team': 'red'}"));
        int unit = json(command(SPAWN)).at("/units/0").asInt();

        try (BattleClient cat = BattleClient.connect(
                        URI.create(server.origin().webSocketUrl()),
                        seat.get("ticket").asString(),
                        ClientOptions.defaults())
                .get()) {
            String seated = cat.read(picture -> picture.welcome().seat());
            assertThat(seated).isEqualTo("cat");
            assertThat(cat.reach(ClientMessage.Reach.of(unit)).get().reach().costs())
                    .contains(0.0);
        }
        assertThat(json(call("GET", battle + "/tickets", ""))
                        .at("/seats/2/seat")
                        .asString())
                .isEqualTo("cat");
    }

    @Test
    void aRepeatedKeyAppliesOnceInEachBattle() throws Exception {
        String first = command(SPAWN, "idempotency-key", "wave-1").body();
        assertThat(command(SPAWN, "idempotency-key", "wave-1").body()).isEqualTo(first);
        assertThat(command(SPAWN + " ", "idempotency-key", "wave-1").statusCode())
                .isEqualTo(422);
        assertThat(json(call("GET", battle, "")).get("units").asInt()).isEqualTo(3);

        battle = create();
        command(SPAWN, "idempotency-key", "wave-1");
        assertThat(json(call("GET", battle, "")).get("units").asInt()).isEqualTo(3);
    }

    @Test
    void eachRefusalHasItsStatusAndNamesItsCause() throws Exception {
        assertProblem(command("{'type': 'end'}"), 400, "\"winners\" is missing");
        assertProblem(command(SPAWN, "content-type", "application/yaml"), 415, "application/json");
        assertProblem(call("POST", "/api/battles/x/commands", SPAWN), 404, "no battle");
        assertProblem(call("GET", battle + "/commands", ""), 405, "POST");
        assertThat(command("{'type': 'end', 'winners': ['red']}").statusCode()).isEqualTo(200);
        assertThat(json(call("GET", battle, "")).at("/outcome/reason").asString())
                .isEqualTo("decided");
        assertProblem(command(SPAWN), 409, "the battle is over");
    }

    private String create() throws Exception {
        return "/api/battles/"
                + json(call("POST", "/api/battles", DUEL)).get("id").asString();
    }

    private HttpResponse<String> command(String body, String... headers) throws Exception {
        return call("POST", battle + "/commands", body, headers);
    }

    private HttpResponse<String> call(String method, String path, String body, String... headers) throws Exception {
        return ApiCalls.call(server, method, path, body.replace('\'', '"'), headers)
                .get();
    }

    private static JsonNode json(HttpResponse<String> response) {
        return ApiCalls.json(response.body());
    }
}
