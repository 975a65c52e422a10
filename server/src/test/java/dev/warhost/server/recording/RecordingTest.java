package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.warhost.server.recording.Recording.Tail;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecordingTest {
    private final Take take = new Take(Sample.SCENARIO, Take.NO_FOOTAGE);
    private final byte[] start = take.bytes();
    private final byte[] note = RecordingWriter.encode(Entry.Note.of(9, "topic", "text"));

    @Test
    void everyTypeOfEntryAndInputComesBackAsItWas() throws IOException {
        Take sample = Sample.take();
        List<Entry> read = Take.entriesOf(sample.bytes());

        assertThat(read.subList(2, read.size())).usingRecursiveComparison().isEqualTo(sample.entries);
        assertThat(read).<Class<?>>map(Entry::getClass).contains(Entry.class.getPermittedSubclasses());
        assertThat(Take.only(Entry.Command.class, read))
                .<Class<?>>map(command -> command.input().getClass())
                .contains(Input.class.getPermittedSubclasses());
    }

    @Test
    void aCutAnywhereInARecordIsATornTail() throws IOException {
        for (int kept = 1; kept < note.length; kept++) {
            Recording recording = Take.open(join(start, Arrays.copyOf(note, kept)));

            assertThat(recording.tail()).isEqualTo(Tail.TORN);
            assertThat(recording.intactBytes()).isEqualTo(start.length);
        }
    }

    @Test
    void zerosThatAPowerCutLeftAreATornTailUnlessRecordsFollow() throws IOException {
        assertThat(Take.open(join(start, new byte[4096])).tail()).isEqualTo(Tail.TORN);
        assertThat(Take.open(join(start, new byte[4096], note)).tail()).isEqualTo(Tail.DAMAGED);
    }

    @Test
    void everyFlippedBitIsDamage() throws IOException {
        for (int bit = 0; bit < note.length * Byte.SIZE; bit++) {
            byte[] spoilt = note.clone();
            spoilt[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
            Recording recording = Take.open(join(start, spoilt));

            assertThat(recording.tail()).isEqualTo(Tail.DAMAGED);
            assertThat(recording.problem()).contains("at byte " + start.length);
        }
    }

    @Test
    void typesAndKeysOfALaterReleaseArePassedOver() throws IOException {
        byte[] ended = "{\"winners\":[],\"reason\":\"r\",\"medals\":[1]}".getBytes(UTF_8);

        Recording recording =
                Take.open(join(start, Layout.record(200, 5, new byte[3]), Layout.record(Layout.ENDED, 6, ended)));

        assertThat(recording.tail()).isEqualTo(Tail.CLEAN);
        assertThat(recording.ended()).isEqualTo(new Entry.Ended(6, List.of(), "r"));
    }

    @Test
    void whatIsNoRecordingIsRefusedWithItsCause() {
        byte[] later = start.clone();
        later[Layout.MAGIC_BYTES - 1]++;

        assertRefused(new byte[0], "is empty");
        assertRefused(Sample.SCENARIO.getBytes(UTF_8), "is not a Warhost recording");
        assertRefused(later, "is a recording of format 2, and this release reads only format 1");
        assertRefused(Layout.magic(), "ends before its header");
        assertRefused(join(Layout.magic(), note), "has no header at byte 8");
        assertRefused(
                join(start, Layout.record(Layout.COMMAND, 1, "{\"type\":\"resign\",\"seat\":1.5}".getBytes(UTF_8))),
                "has a record at byte " + start.length
                        + " that cannot be read: \"seat\" is not a whole number of 32 bits");
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatThrownBy(() -> Take.entriesOf(file))
                .isInstanceOf(BadRecordingException.class)
                .hasMessage(message);
    }

    private static byte[] join(byte[]... parts) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        List.of(parts).forEach(whole::writeBytes);
        return whole.toByteArray();
    }
}
