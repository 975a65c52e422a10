package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.content.ContentException;
import dev.warhost.server.fuzzing.FuzzedParser;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * No mutation of a file gets past its checksums. So an input that does not start like a file is taken as a script for one:
 * each line is a type, a tick and a body, and becomes a sound record. Ticks of one byte keep the re-simulation short.
 */
class RecordingFuzzTest extends FuzzedParser {
    private static final int MAX_TICK = 0xFF;

    @Override
    protected List<byte[]> seeds() throws IOException {
        return List.of(new Take(Sample.SCENARIO, Take.NO_FOOTAGE).bytes(), sampleScript());
    }

    @Override
    protected void read(byte[] input) throws IOException {
        byte[] file = input.length > 0 && input[0] == Layout.magic()[0] ? input : fileFrom(input);
        try {
            if (Take.open(file).lastTick() <= MAX_TICK) {
                Take.verify(file);
            }
            Take.entriesOf(file);
        } catch (BadRecordingException | ContentException refusal) {
            assertThat(refusal.getMessage()).isNotBlank();
        }
    }

    @Test
    void theScriptReachesTheSimulation() throws IOException {
        Verification found = Take.verify(fileFrom(sampleScript()));

        assertThat(found.result()).isEqualTo(Verification.Result.VERIFIED);
        assertThat(found.commands()).isGreaterThan(7);
    }

    /** It has one set of hashes, at the end, so that altered commands are played out. */
    private static byte[] sampleScript() throws IOException {
        List<Entry> all = Take.entriesOf(Sample.take().bytes());
        Entry lastHashes = Take.only(Entry.Hashes.class, all).stream()
                .filter(hashes -> hashes.tick() > 101)
                .findFirst()
                .orElseThrow();
        ByteArrayOutputStream script = new ByteArrayOutputStream();
        for (Entry entry : all) {
            boolean skipped =
                    entry instanceof Entry.Footage || (entry instanceof Entry.Hashes && !entry.equals(lastHashes));
            if (!skipped) {
                byte[] record = RecordingWriter.encode(entry);
                script.write(record[0]);
                script.write(Math.min(entry.tick(), MAX_TICK));
                script.write(record, Layout.HEAD_BYTES, record.length - Layout.HEAD_BYTES);
                script.write('\n');
            }
        }
        return script.toByteArray();
    }

    private static byte[] fileFrom(byte[] script) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(Layout.magic());
        Stream.of(new String(script, ISO_8859_1).split("\n"))
                .filter(line -> line.length() >= 2)
                .map(line -> Layout.record(
                        line.charAt(0), line.charAt(1), line.substring(2).getBytes(ISO_8859_1)))
                .forEach(file::writeBytes);
        return file.toByteArray();
    }
}
