package dev.warhost.protocol.wire;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.wire.FrameWriter.Section;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Keeps {@code samples/records.txt}, against which decoders in other languages are tested, as the encoders write it. */
class RecordSamplesTest {
    private static final Path FILE = Path.of("samples/records.txt");
    private static final Path FRESH = Path.of("target/records.txt");
    private static final int FRAMES = 60;

    @Test
    void theFileHoldsTheseRandomRecordsInBothEncodings() throws IOException {
        StringBuilder text = new StringBuilder("# Seeded random records. Each pair of frames must decode alike.\n\n");
        RandomRecords.descriptions()
                .forEach(message -> text.append("both ")
                        .append(new String(ServerMessages.encode(message), UTF_8))
                        .append('\n'));
        List<byte[]> json = frames(Encoding.JSON);
        List<byte[]> binary = frames(Encoding.BINARY);
        for (int frame = 0; frame < FRAMES; frame++) {
            text.append("\njson ").append(new String(json.get(frame), UTF_8));
            text.append("\nbinary ")
                    .append(HexFormat.of().formatHex(binary.get(frame)))
                    .append('\n');
        }
        Files.writeString(FRESH, text);
        assertThat(FILE).usingCharset(UTF_8).hasSameTextualContentAs(FRESH, UTF_8);
    }

    private static List<byte[]> frames(Encoding encoding) {
        RandomRecords source = RandomRecords.alikeInBothEncodings(encoding, new Random(1));
        FrameWriter writer = new FrameWriter(encoding);
        return IntStream.range(0, FRAMES)
                .mapToObj(tick -> {
                    source.records.clear();
                    writer.begin(tick, false);
                    for (Section section : Section.values()) {
                        source.write(section);
                        writer.append(section, source.records, section.ordinal(), section.ordinal() + 1);
                    }
                    writer.finish();
                    return Arrays.copyOf(writer.bytes(), writer.end(0));
                })
                .toList();
    }
}
