package dev.warhost.server.content;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.fuzzing.FuzzedParser;
import java.util.List;

class MovingAiFuzzTest extends FuzzedParser {
    @Override
    protected List<byte[]> seeds() {
        return List.of(
                "type octile\nheight 2\nwidth 4\nmap\n.G@O\nTSW.\n".getBytes(UTF_8),
                "\uFEFFTYPE  octile\r\n\r\nheight\t1\r\nwidth 1\r\nmap\r\n. ".getBytes(UTF_8));
    }

    @Override
    protected void read(byte[] input) {
        try {
            Grid grid = MovingAiReader.read(TextFile.decode("a.map", input), Legend.MOVING_AI);
            assertThat(grid.terrain().height()).isEqualTo(grid.rows().size());
        } catch (ContentException refusal) {
            assertThat(refusal.getMessage()).hasLineCount(1).startsWith("a.map:");
        }
    }
}
