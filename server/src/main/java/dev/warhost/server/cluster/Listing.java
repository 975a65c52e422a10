package dev.warhost.server.cluster;

import dev.warhost.server.database.Lot;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.http.BattleJson;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.util.RawValue;

/** One node's share of the list of battles: all those of the lots that it serves. */
record Listing(List<String> lots, List<Item> battles) implements Answer {
    /** The JSON travels as text, so that a game's own numbers in it come through unchanged. */
    record Item(String id, long createdAt, String json) {}

    static Listing of(Set<Lot> served, List<BattleHandle> battles) {
        return new Listing(
                served.stream().map(Lot::id).toList(),
                battles.stream()
                        .filter(battle -> served.contains(Lot.of(battle.id())))
                        .map(battle -> new Item(
                                battle.id(),
                                battle.createdAt(),
                                BattleJson.status(battle.status()).toString()))
                        .toList());
    }

    /** The API's list, unless a lot is in none of the shares. One that was moving may be in two. */
    static Optional<JsonNode> merge(List<Listing> shares, Set<Lot> expected) {
        Set<Lot> listed = shares.stream()
                .flatMap(share -> share.lots().stream())
                .map(Lot::new)
                .collect(Collectors.toSet());
        if (!listed.containsAll(expected)) {
            return Optional.empty();
        }
        ObjectNode json = JsonMapper.shared().createObjectNode();
        ArrayNode list = json.putArray("battles");
        Set<String> seen = new HashSet<>();
        shares.stream()
                .flatMap(share -> share.battles().stream())
                .filter(item -> seen.add(item.id()))
                .sorted(Comparator.comparingLong(Item::createdAt))
                .forEach(item -> list.addRawValue(new RawValue(item.json())));
        return Optional.of(json);
    }
}
