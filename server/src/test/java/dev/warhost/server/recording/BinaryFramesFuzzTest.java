package dev.warhost.server.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.fuzzing.FuzzedParser;
import dev.warhost.server.hosting.RandomBattles;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Each input is one binary message to a client that knows every kind, and has a whole battle in view. */
class BinaryFramesFuzzTest extends FuzzedParser {
    private final List<Entry> entries =
            new Take(RandomBattles.tactics(1, false), RecorderSettings.DEFAULT).play(100, new Random(1)).entries;
    private final Screen screen = new Screen().watch(entries);
    private final List<byte[]> keyframe = binaryMessages(Entry.Footage.Part.KEYFRAME);

    @Override
    protected List<byte[]> seeds() {
        return Stream.concat(keyframe.stream(), binaryMessages(Entry.Footage.Part.FRAME).stream())
                .toList();
    }

    @Override
    protected void read(byte[] input) {
        keyframe.forEach(message -> screen.picture.acceptBinary(ByteBuffer.wrap(message)));
        try {
            screen.picture.acceptBinary(ByteBuffer.wrap(input));
        } catch (IllegalArgumentException malformed) {
            assertThat(malformed).hasMessageStartingWith("malformed binary frame");
        } catch (IllegalStateException contradiction) {
            assertThat(contradiction).hasMessageStartingWith("on tick");
        }
        assertThat(screen.things()).doesNotContainNull();
    }

    private List<byte[]> binaryMessages(Entry.Footage.Part part) {
        return Take.only(Entry.Footage.class, entries).stream()
                .filter(footage -> footage.part() == part)
                .flatMap(footage -> Screen.messagesOf(footage.messages()).stream())
                .filter(message -> !Screen.isText(message))
                .toList();
    }
}
