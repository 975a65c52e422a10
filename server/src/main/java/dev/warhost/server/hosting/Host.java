package dev.warhost.server.hosting;

import dev.warhost.server.content.BattlePlan;
import java.util.List;
import java.util.Optional;

/** All of a server's battles. Any thread may call it. */
public interface Host {
    /** Builds and starts a battle. That can take a second, so no event loop calls it. One whose rules throw meanwhile is returned as failed. */
    BattleHandle create(BattlePlan plan);

    Optional<BattleHandle> find(String id);

    /** Oldest first. */
    List<BattleHandle> battles();
}
