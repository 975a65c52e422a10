package dev.warhost.protocol.wire;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.warhost.protocol.message.ServerMessage;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The server's text messages to and from JSON. Frames are written by {@link FrameWriter}. Any thread may call it. */
public final class ServerMessages {
    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(name = "welcome", value = ServerMessage.Welcome.class),
        @JsonSubTypes.Type(name = "redirect", value = ServerMessage.Redirect.class),
        @JsonSubTypes.Type(name = "terrain", value = ServerMessage.TerrainRuns.class),
        @JsonSubTypes.Type(name = "kind", value = ServerMessage.KindInfo.class),
        @JsonSubTypes.Type(name = "prop-kind", value = ServerMessage.PropKindInfo.class),
        @JsonSubTypes.Type(name = "cell-kind", value = ServerMessage.CellKindInfo.class),
        @JsonSubTypes.Type(name = "light-kind", value = ServerMessage.LightKindInfo.class),
        @JsonSubTypes.Type(name = "status-kind", value = ServerMessage.StatusKindInfo.class),
        @JsonSubTypes.Type(name = "synced", value = ServerMessage.Synced.class),
        @JsonSubTypes.Type(name = "result", value = ServerMessage.Result.class),
        @JsonSubTypes.Type(name = "seats", value = ServerMessage.Seats.class),
        @JsonSubTypes.Type(name = "turn", value = ServerMessage.Turn.class),
        @JsonSubTypes.Type(name = "sky", value = ServerMessage.Sky.class),
        @JsonSubTypes.Type(name = "pace", value = ServerMessage.Pace.class),
        @JsonSubTypes.Type(name = "objectives", value = ServerMessage.Objectives.class),
        @JsonSubTypes.Type(name = "signal", value = ServerMessage.SignalInfo.class),
        @JsonSubTypes.Type(name = "ended", value = ServerMessage.Ended.class),
        @JsonSubTypes.Type(name = "overview", value = ServerMessage.Overview.class),
        @JsonSubTypes.Type(name = "sight", value = ServerMessage.SightCells.class),
        @JsonSubTypes.Type(name = "view", value = ServerMessage.ViewInfo.class),
        @JsonSubTypes.Type(name = "stats", value = ServerMessage.Stats.class),
        @JsonSubTypes.Type(name = "heartbeat", value = ServerMessage.Heartbeat.class),
        @JsonSubTypes.Type(name = "error", value = ServerMessage.Fault.class)
    })
    private interface Typed {}

    @JsonInclude(JsonInclude.Include.ALWAYS)
    @SuppressWarnings("UnusedMethod") // Jackson reads its annotation.
    private interface WithNullsButForFallbacks {
        @JsonInclude(JsonInclude.Include.NON_NULL)
        @Nullable
        List<String> fallbacks();
    }

    @SuppressWarnings("UnusedMethod") // Jackson reads their annotations.
    private interface WithoutZeroes {
        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        double defence();

        @JsonInclude(JsonInclude.Include.NON_DEFAULT)
        double cover();
    }

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_NULL))
            .addMixIn(ServerMessage.class, Typed.class)
            .addMixIn(ServerMessage.Welcome.class, WithNullsButForFallbacks.class)
            .addMixIn(ServerMessage.GroundInfo.class, WithoutZeroes.class)
            .disable(DeserializationFeature.FAIL_ON_INVALID_SUBTYPE)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .disable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
            .build();

    private ServerMessages() {}

    public static byte[] encode(ServerMessage message) {
        return MAPPER.writeValueAsBytes(message);
    }

    /** The bytes that a part of a message takes. */
    static int sizeOf(Record part) {
        return MAPPER.writeValueAsBytes(part).length;
    }

    /**
     * Ignores fields that it does not know, and returns null for a type that it does not know.
     *
     * @throws IllegalArgumentException if the text is not a message
     */
    public static @Nullable ServerMessage decode(String text) {
        try {
            JsonNode message = MAPPER.readTree(text);
            return message.required("type").stringValue().equals("frame")
                    ? JsonFrames.read(message)
                    : MAPPER.treeToValue(message, ServerMessage.class);
        } catch (JacksonException e) {
            throw new IllegalArgumentException("malformed message: " + e.getOriginalMessage(), e);
        }
    }
}
