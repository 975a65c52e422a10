package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.warhost.protocol.client.Entity;
import dev.warhost.protocol.client.Picture;
import dev.warhost.protocol.message.ClientMessage;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.message.ServerMessage.MapInfo;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** Holds the decoders and encoders to the committed samples, which the JavaScript client's tests read too. */
class SamplesTest {
    private static final JsonMapper JSON = JsonMapper.builder()
            .changeDefaultPropertyInclusion(usual -> usual.withValueInclusion(JsonInclude.Include.NON_EMPTY))
            .build();
    private static final Comparator<JsonNode> NUMBERS_BY_VALUE =
            (a, b) -> a.isNumber() && b.isNumber() ? a.decimalValue().compareTo(b.decimalValue()) : a.equals(b) ? 0 : 1;

    private record Line(String word, String value) {
        boolean comesIn(Encoding encoding) {
            return word.equals("both") || word.equals(WireName.of(encoding));
        }

        byte[] bytes() {
            return word.equals("binary") ? HexFormat.of().parseHex(value.replace(" ", "")) : value.getBytes(UTF_8);
        }

        ServerMessage applyTo(Picture picture) {
            return word.equals("binary") ? picture.acceptBinary(ByteBuffer.wrap(bytes())) : picture.acceptText(value);
        }
    }

    @ParameterizedTest
    @CsvSource({"current.txt, JSON", "current.txt, BINARY", "later.txt, JSON", "later.txt, BINARY"})
    void givesTheExpectedPictures(String file, Encoding encoding) throws IOException {
        Picture picture = new Picture();
        List<Frame.Event> events = new ArrayList<>();
        assertThat(lines(file)).extracting(Line::word).contains("expect");
        for (Line line : lines(file)) {
            if (line.comesIn(encoding) && line.applyTo(picture) instanceof Frame frame) {
                events.addAll(frame.events());
            } else if (line.word().equals("expect")) {
                JsonNode expected = JSON.readTree(line.value());
                JsonNode actual = describe(picture, events).retain(expected.propertyNames());
                assertThat(actual.equals(NUMBERS_BY_VALUE, expected))
                        .withFailMessage("expected %s%nbut got  %s", expected, actual)
                        .isTrue();
                events.clear();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void theServersEncodersStillWriteTheseBytes(Encoding encoding) throws IOException {
        Picture picture = new Picture();
        Reencoder reencoder = new Reencoder(encoding);
        Set<Class<?>> sampled = new HashSet<>();
        for (Line line : lines("current.txt")) {
            if (line.comesIn(encoding)) {
                ServerMessage message = line.applyTo(picture);
                byte[] written = reencoder.encode(message);
                assertThat(
                                line.word().equals("binary")
                                        ? HexFormat.of().formatHex(written)
                                        : new String(written, UTF_8))
                        .isEqualTo(line.word().equals("binary") ? line.value().replace(" ", "") : line.value());
                sampled.add(message.getClass());
            }
        }
        assertThat(sampled).contains(Frame.class).containsAll(messagesOf(ServerMessage.class));
    }

    @Test
    void theClientsEncoderStillWritesTheseBytes() throws IOException, BadMessageException {
        Set<Class<?>> sampled = new HashSet<>();
        for (Line line : lines("current.txt")) {
            if (line.word().equals("client")) {
                ClientMessage message = ClientMessages.decode(line.bytes(), line.bytes().length);
                assertThat(ClientMessages.encode(message)).isEqualTo(line.value());
                sampled.add(message.getClass());
            }
        }
        assertThat(sampled).containsAll(messagesOf(ClientMessage.class));
    }

    private static List<Class<?>> messagesOf(Class<?> family) {
        return Arrays.stream(family.getDeclaredClasses())
                .filter(type -> type.isRecord() && family.isAssignableFrom(type))
                .toList();
    }

    private static List<Line> lines(String file) throws IOException {
        return Files.readAllLines(Path.of("samples", file)).stream()
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .map(line -> line.split(" ", 2))
                .map(parts -> new Line(parts[0], parts[1]))
                .toList();
    }

    private static ObjectNode describe(Picture picture, List<Frame.Event> events) {
        ObjectNode description = JSON.createObjectNode().put("tick", picture.tick());
        description
                .putArray("events")
                .addAll(events.stream().map(SamplesTest::withoutEmpties).toList());
        ArrayNode entities = description.putArray("entities");
        picture.entities().stream().sorted(Comparator.comparingInt(Entity::id)).forEach(entity -> {
            ObjectNode fields = withoutEmpties(entity);
            entities.add(entity.data() == null ? fields : fields.set("data", JSON.readTree(entity.data())));
        });
        description.set("props", JSON.valueToTree(picture.props()));
        description.set("cells", JSON.valueToTree(picture.cells()));
        description.set("lights", JSON.valueToTree(picture.lights()));
        ArrayNode terrain = description.putArray("terrain");
        MapInfo map = picture.welcome().map();
        for (int y = 0; y < map.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < map.width(); x++) {
                row.append(map.grounds().indexOf(picture.groundAt(x, y)));
            }
            terrain.add(row.toString());
        }
        return description;
    }

    private static ObjectNode withoutEmpties(Record record) {
        return JSON.valueToTree(record);
    }
}
