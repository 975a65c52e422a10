package dev.warhost.server.cluster;

import java.io.NotSerializableException;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.pekko.serialization.SerializerWithStringManifest;
import tools.jackson.databind.json.JsonMapper;

/** Pekko makes it by name. It reads only the types of {@link Message}, whatever a manifest says. */
public final class MessageSerializer extends SerializerWithStringManifest {
    /** Any that Pekko's own serializers do not have. It must never change. */
    private static final int IDENTIFIER = 7355;

    private static final Map<String, Class<?>> TYPES = Stream.of(Message.class.getPermittedSubclasses())
            .collect(Collectors.toMap(Class::getSimpleName, type -> type));

    @Override
    public int identifier() {
        return IDENTIFIER;
    }

    @Override
    public String manifest(Object message) {
        return message.getClass().getSimpleName();
    }

    @Override
    public byte[] toBinary(Object message) {
        return JsonMapper.shared().writeValueAsBytes(message);
    }

    /** At that exception Pekko drops the message and keeps the connection, as a message from a later release needs. */
    @Override
    public Object fromBinary(byte[] json, String manifest) throws NotSerializableException {
        Class<?> type = TYPES.get(manifest);
        if (type == null) {
            throw new NotSerializableException(manifest);
        }
        return JsonMapper.shared().readValue(json, type);
    }
}
