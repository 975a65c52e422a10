package dev.warhost.server.recovery;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.server.recording.Entry;

/** The host's records as JSON. */
final class Notes {
    private static final String TOPIC = "host";

    private Notes() {}

    static Entry.Note of(int tick, Record content) {
        return Entry.Note.of(tick, TOPIC, content);
    }

    static byte[] encode(Entry.Note note) {
        return note.json().getBytes(UTF_8);
    }

    static Entry.Note decode(int tick, byte[] json) {
        return new Entry.Note(tick, TOPIC, new String(json, UTF_8));
    }
}
