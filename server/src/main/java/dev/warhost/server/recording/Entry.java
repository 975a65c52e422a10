package dev.warhost.server.recording;

import dev.warhost.server.content.ScenarioSource;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/** One record of a recording. It never changes, so a tick thread can leave its encoding to another. */
public sealed interface Entry {
    int tick();

    /**
     * Always the first.
     *
     * @param pluginRules the names of the plugins' rules that the scenario uses. Their code is not recorded.
     */
    record Header(
            String battle,
            String name,
            Instant created,
            String release,
            int rules,
            long seed,
            int tickRate,
            List<String> pluginRules)
            implements Entry {
        @Override
        public int tick() {
            return 0;
        }
    }

    /** Always the second. */
    record Source(ScenarioSource source) implements Entry {
        @Override
        public int tick() {
            return 0;
        }
    }

    /** An input that was accepted at the start of its tick. */
    record Command(int tick, Input input) implements Entry {}

    /**
     * The state at the end of a tick.
     *
     * @param since the tick after which the pulses begin
     * @param pulses the {@link Pulse} of each tick from then up to this one, but for those that are 0
     */
    record Hashes(int tick, Map<String, Long> subsystems, int since, Map<Integer, Integer> pulses) implements Entry {}

    /** Something that the host must remember, and the simulation does not know of. */
    record Note(int tick, String topic, String json) implements Entry {
        public static Note of(int tick, String topic, Object content) {
            return new Note(tick, topic, JsonMapper.shared().writeValueAsString(content));
        }

        public <T> T as(Class<T> type) {
            try {
                T content = JsonMapper.shared().readValue(json, type);
                if (content == null) {
                    throw new BadRecordingException("has an empty note at tick " + tick);
                }
                return content;
            } catch (JacksonException e) {
                throw new BadRecordingException("has a note at tick " + tick + " that cannot be read", e);
            }
        }
    }

    /**
     * The battle goes on from its state at the end of this tick, in another process.
     *
     * @param rebuilt whether that state came from a checkpoint of other rules, and so is not what re-simulating gives
     */
    record Resumed(int tick, int rules, boolean rebuilt) implements Entry {}

    record Ended(int tick, List<String> winners, String reason) implements Entry {}

    /** Messages of the protocol, as a spectator of the whole map gets them, each behind its length as a u32. */
    @SuppressWarnings("ArrayRecordComponent") // Megabytes that are written once and never compared.
    record Footage(int tick, Part part, byte[] messages) implements Entry {
        public enum Part {
            /** What holds for all the rest: the welcome, the terrain and descriptions. */
            BRIEFING,
            /** The whole picture. */
            KEYFRAME,
            /** What has changed since the frame or keyframe before. */
            FRAME
        }
    }
}
