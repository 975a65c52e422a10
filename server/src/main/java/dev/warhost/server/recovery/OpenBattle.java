package dev.warhost.server.recovery;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.recording.Entry;
import dev.warhost.sim.Battle;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A battle in memory, new or brought back.
 *
 * @param chronicle null if it is not stored
 * @param notes the host's, oldest first: that of the checkpoint, then that of each later page
 */
public record OpenBattle(
        BattlePlan plan, Battle battle, @Nullable Chronicle chronicle, List<Entry.Note> notes) {}
