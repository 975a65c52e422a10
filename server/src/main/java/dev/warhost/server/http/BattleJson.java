package dev.warhost.server.http;

import dev.warhost.server.access.Tickets;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.BattleStatus;
import dev.warhost.server.hosting.Receipt;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** The API's JSON for battles. */
public final class BattleJson {
    private BattleJson() {}

    static ObjectNode tickets(BattleHandle battle, Origin origin, Tickets tickets) {
        ObjectNode json = object().put("id", battle.id()).put("url", origin.webSocketUrl());
        ArrayNode seats = json.putArray("seats");
        battle.seats().forEach(seat -> putSeat(seats.addObject(), battle.id(), seat, tickets));
        return json.put("spectatorTicket", tickets.forSpectator(battle.id()));
    }

    static ObjectNode receipt(String battleId, Receipt receipt, Tickets tickets) {
        ObjectNode json = object().put("tick", receipt.tick());
        if (!receipt.unitIds().isEmpty()) {
            receipt.unitIds().forEach(json.putArray("units")::add);
        }
        if (receipt.seat() != null) {
            putSeat(json, battleId, receipt.seat(), tickets);
        }
        return json;
    }

    /** What admits the next holder of a seat, or the next spectators. */
    static ObjectNode successor(String battleId, BattleHandle.@Nullable SeatName seat, Tickets tickets) {
        ObjectNode json = object();
        if (seat == null) {
            json.put("ticket", tickets.forSpectator(battleId));
        } else {
            putSeat(json, battleId, seat, tickets);
        }
        return json.put("generation", tickets.revocations().generation(battleId, seat == null ? null : seat.seat()));
    }

    static ObjectNode scenarios(List<String> names) {
        ObjectNode json = object();
        ArrayNode list = json.putArray("scenarios");
        names.forEach(name -> list.addObject().put("name", name));
        return json;
    }

    static ObjectNode list(List<BattleHandle> battles) {
        ObjectNode json = object();
        ArrayNode list = json.putArray("battles");
        battles.forEach(battle -> list.add(status(battle.status())));
        return json;
    }

    public static ObjectNode status(BattleStatus status) {
        ObjectNode json = object().put("id", status.id())
                .put("name", status.name())
                .put("state", status.state().label())
                .put("tick", status.tick())
                .put("units", status.units())
                .put("clients", status.clients());
        if (status.outcome() != null) {
            json.set("outcome", outcome(status.outcome()));
        }
        return json;
    }

    private static ObjectNode outcome(BattleStatus.Outcome outcome) {
        ObjectNode json = object();
        outcome.winners().forEach(json.putArray("winners")::add);
        ArrayNode units = json.put("reason", outcome.reason()).putArray("units");
        for (BattleStatus.Fate fate : outcome.units()) {
            ObjectNode unit = units.addObject()
                    .put("ref", fate.ref())
                    .put("team", fate.team())
                    .put("alive", fate.alive())
                    .put("health", fate.health())
                    .put("kills", fate.kills())
                    .put("damageDealt", fate.damageDealt());
            if (fate.dataJson() != null) {
                unit.putRawValue("data", new RawValue(fate.dataJson()));
            }
        }
        return json;
    }

    private static void putSeat(ObjectNode json, String battleId, BattleHandle.SeatName seat, Tickets tickets) {
        json.put("seat", seat.seat())
                .put("team", seat.team())
                .put("ticket", tickets.forSeat(battleId, seat.seat(), seat.team()));
    }

    private static ObjectNode object() {
        return JsonMapper.shared().createObjectNode();
    }
}
