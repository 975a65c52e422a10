package dev.warhost.server.recording;

import dev.warhost.server.recording.Entry.Footage;
import dev.warhost.server.replication.Film;
import dev.warhost.sim.Battle;
import java.util.function.Consumer;

/**
 * Decides when a {@link Film} gets a frame or a keyframe, and how many events it keeps. Events may take half of the byte
 * rate. Frames take the rest, and come more seldom when that is too little.
 */
final class Filming {
    static final int MIN_KEYFRAME_SECONDS = 10;

    /** Frames take this many times a keyframe's bytes before the next, which bounds both a seek and the keyframes' share. */
    private static final int FRAME_BYTES_PER_KEYFRAME_BYTE = 3;

    private static final int USUAL_EVENT_BYTES = 20;

    /** With what a burst of events may add, a record stays within its limit at any settings. */
    private static final int MAX_WAITING_EVENT_BYTES = Layout.MAX_BODY_BYTES / 8;

    private final Battle battle;
    private final Consumer<Entry> sink;
    private final Film film;
    private final int periodTicks;
    private final Budget bytes;
    private final Budget eventBytes;
    private int waitingEventBytes;
    private boolean behind;
    private int frameTick;
    private int keyframeTick;
    private long bytesUntilKeyframe;

    Filming(String battleId, Battle battle, RecorderSettings settings, Consumer<Entry> sink) {
        this.battle = battle;
        this.sink = sink;
        film = new Film(battleId, battle);
        int tickRate = battle.scenario().tickRate();
        // In turn play a walk is one jump, which must be shown together with its event.
        periodTicks = battle.turns() != null ? 1 : (int) Math.max(1, Math.rint(tickRate / settings.framesPerSecond()));
        frameTick = battle.tick();
        double bytesPerTick = (double) settings.bytesPerSecond() / tickRate;
        bytes = new Budget(bytesPerTick, tickRate, frameTick);
        eventBytes = new Budget(bytesPerTick / 2, tickRate, frameTick);
        byte[] keyframe = keyframe();
        emit(Footage.Part.BRIEFING, film.briefing());
        emit(Footage.Part.KEYFRAME, keyframe);
    }

    void afterTick() {
        int tick = battle.tick();
        double room = Math.min(eventBytes.leftAt(tick), MAX_WAITING_EVENT_BYTES - waitingEventBytes);
        int taken = film.noteTick((int) (room / USUAL_EVENT_BYTES));
        waitingEventBytes += taken;
        eventBytes.spend(taken);
        behind = true;
        if (bytes.leftAt(tick) >= 0 && tick - frameTick >= periodTicks) {
            catchUp();
        }
    }

    /** Makes a frame now, whatever the budget says, unless the film is up to date. */
    void catchUp() {
        if (!behind) {
            return;
        }
        behind = false;
        waitingEventBytes = 0;
        frameTick = battle.tick();
        byte[] frame = film.frame();
        long cost = emit(Footage.Part.BRIEFING, film.briefing()) + emit(Footage.Part.FRAME, frame);
        bytesUntilKeyframe -= frame.length;
        if (bytesUntilKeyframe <= 0
                && frameTick - keyframeTick
                        >= MIN_KEYFRAME_SECONDS * battle.scenario().tickRate()) {
            cost += emit(Footage.Part.KEYFRAME, keyframe());
        }
        bytes.spend(cost);
    }

    private byte[] keyframe() {
        byte[] keyframe = film.keyframe();
        keyframeTick = frameTick;
        bytesUntilKeyframe = (long) FRAME_BYTES_PER_KEYFRAME_BYTE * keyframe.length;
        return keyframe;
    }

    /** Returns the bytes that it takes in the file. */
    private long emit(Footage.Part part, byte[] messages) {
        if (messages.length == 0) {
            return 0;
        }
        sink.accept(new Footage(frameTick, part, messages));
        return (long) Layout.HEAD_BYTES + messages.length;
    }
}
