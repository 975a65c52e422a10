package dev.warhost.server.recording;

import dev.warhost.sim.Battle;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Follows a battle on its own thread, and hands its hashes and footage to a sink. It only reads the battle. Whoever gives
 * the commands records them, ahead of the call for their tick.
 */
public final class Recorder {
    private final Battle battle;
    private final Consumer<Entry> sink;
    private final Hashing hashing;
    private final @Nullable Filming filming;

    /** Between ticks. It begins with the hashes and a keyframe of the battle as it is. */
    public Recorder(String battleId, Battle battle, RecorderSettings settings, Consumer<Entry> sink) {
        this.battle = battle;
        this.sink = sink;
        hashing = new Hashing(battle, sink);
        filming = settings.framesPerSecond() == 0 ? null : new Filming(battleId, battle, settings, sink);
    }

    /** After every step, and not after a skip. */
    public void afterTick(boolean commanded) {
        hashing.afterTick(commanded);
        if (filming != null) {
            filming.afterTick();
        }
    }

    /** Hands over all that it holds, so that the recording is complete up to this tick. The battle may go on. */
    public void pause() {
        hashing.catchUp();
        if (filming != null) {
            filming.catchUp();
        }
    }

    public void finish(List<String> winners, String reason) {
        pause();
        sink.accept(new Entry.Ended(battle.tick(), winners, reason));
    }
}
