package dev.warhost.server.hosting;

import dev.warhost.server.content.BattlePlan;
import java.util.List;
import java.util.Optional;

/** All of a server's battles. Any thread may call it. */
public interface Host {
    /**
     * Builds and starts a battle. That can take a second, so no event loop calls it. One whose rules throw meanwhile is
     * returned as failed.
     *
     * @throws dev.warhost.server.limits.BattleRefusedException if it is too large, or there is no headroom
     */
    BattleHandle create(BattlePlan plan);

    Optional<BattleHandle> find(String id);

    /** Oldest first. */
    List<BattleHandle> battles();

    /** What is wrong that only a restart may mend, if anything. It never waits for a tick thread. */
    Optional<String> trouble();
}
