package dev.warhost.server.hosting;

import dev.warhost.server.recovery.RecoverySettings;
import dev.warhost.server.recovery.Vault;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a battle needs from its host. It calls {@code forget} with its id when its time after the end is up.
 *
 * @param vault null if battles are not stored
 */
record Lodging(
        TickLoop loop,
        LongSupplier clock,
        WallClock wall,
        TickMetrics metrics,
        RequestMetrics requests,
        Journal journal,
        @Nullable Vault vault,
        BattleListener listener,
        int maxCameraCells,
        Consumer<String> forget) {
    RecoverySettings recovery() {
        return vault == null ? RecoverySettings.DEFAULT : vault.settings();
    }
}
