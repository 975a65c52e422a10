package dev.warhost.server.notices;

import dev.warhost.server.hosting.BattleListener.WaitingTurn;
import dev.warhost.server.hosting.BattleStatus;
import dev.warhost.server.http.BattleJson;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * One thing to tell. Its id follows from what it tells, so that a backend knows a repeat even after a restart.
 *
 * @param place among the notices of its battle
 */
record Notice(String id, String battle, int place, Instant created, JsonNode body) {
    private static final int LAST = Integer.MAX_VALUE;

    static Notice ended(BattleStatus battle, Instant now) {
        return parse(body("ended", battle.id() + "-ended", battle, now));
    }

    static Notice turn(BattleStatus battle, WaitingTurn turn, Instant now) {
        ObjectNode body = body("turn", battle.id() + "-turn-" + turn.id(), battle, now);
        ObjectNode about = body.putObject("turn").put("turnId", turn.id()).put("round", turn.round());
        if (turn.team() != null) {
            about.put("team", turn.team());
        }
        turn.seats().forEach(about.putArray("waitingFor")::add);
        if (turn.remainingMs() != null) {
            about.put("deadline", text(now.plusMillis(turn.remainingMs())));
        }
        return parse(body);
    }

    static Notice parse(JsonNode body) {
        return new Notice(
                body.required("id").stringValue(),
                body.requiredAt("/battle/id").stringValue(),
                body.at("/turn/turnId").asInt(LAST),
                Instant.parse(body.required("timestamp").stringValue()),
                body);
    }

    private static ObjectNode body(String type, String id, BattleStatus battle, Instant now) {
        return JsonMapper.shared()
                .createObjectNode()
                .put("type", type)
                .put("id", id)
                .put("timestamp", text(now))
                .set("battle", BattleJson.status(battle));
    }

    private static String text(Instant time) {
        return time.truncatedTo(ChronoUnit.MILLIS).toString();
    }
}
