package dev.warhost.server.net;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.hosting.BattleHandle;
import dev.warhost.server.hosting.Host;
import dev.warhost.server.hosting.Stamp;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;

/**
 * The battles that a server starts with.
 *
 * @param named one for each scenario of its settings
 * @param resumed how many unfinished battles the data folder held, which may be among those
 */
public record Opening(List<BattleHandle> named, int resumed) {
    /** No request can have this {@code Idempotency-Key}. */
    private static final String KEY = "";

    /** An unfinished battle that an earlier start made of the very same scenario stands in for a new one. */
    static Opening of(Host host, List<BattlePlan> plans) throws IOException {
        List<BattleHandle> unclaimed = host.battles().stream()
                .filter(battle -> battle.status().outcome() == null)
                .collect(Collectors.toCollection(ArrayList::new));
        int resumed = unclaimed.size();
        List<BattleHandle> named = new ArrayList<>();
        for (BattlePlan plan : plans) {
            Stamp stamp = Stamp.of(KEY, JsonMapper.shared().writeValueAsBytes(plan.source()));
            int index = unclaimed.stream().map(BattleHandle::stamp).toList().indexOf(stamp);
            try {
                named.add(index < 0 ? host.create(plan, stamp) : unclaimed.remove(index));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
        }
        return new Opening(named, resumed);
    }
}
