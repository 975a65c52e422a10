package dev.warhost.server.recording;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A run of records without a file's opening, as a battle's log holds them. */
public final class Records {
    private Records() {}

    public static byte[] encode(List<Entry> entries) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        entries.forEach(entry -> bytes.writeBytes(EntryCodec.write(entry)));
        return bytes.toByteArray();
    }

    /** Unless they are all whole, it throws a {@link BadRecordingException}. */
    public static List<Entry> decode(byte[] records) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (RecordReader reader = new RecordReader(
                new SequenceInputStream(new ByteArrayInputStream(Layout.magic()), new ByteArrayInputStream(records)))) {
            for (RawRecord record = reader.next(); record != null; record = reader.next()) {
                Stream.ofNullable(EntryCodec.read(record)).forEach(entries::add);
            }
            if (reader.tail() != Recording.Tail.CLEAN) {
                throw new BadRecordingException(reader.problem());
            }
        }
        return entries;
    }
}
