package dev.warhost.server.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.warhost.server.storage.Store.Part;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UnsyncedTest {
    private final List<String> put = new ArrayList<>();
    private boolean away;
    private final Unsynced unsynced = new Unsynced((battle, part, offset, bytes) -> {
        if (away) {
            throw new IOException("away");
        }
        put.add(battle + " " + offset + " " + new String(bytes, UTF_8));
    });

    @Test
    void writesInARowGoOutAsOneWhenTheirOwnPartIsFlushed() throws IOException {
        add("a", 5, "he");
        add("b", 0, "other");
        add("a", 7, "llo");
        unsynced.flush("a", Part.LOG);
        assertThat(put).isEmpty();

        unsynced.flush("a", Part.RECORDING);
        unsynced.flush("a", Part.RECORDING);
        assertThat(put).containsExactly("a 5 hello");
    }

    @Test
    void aWriteElsewhereSendsWhatCameBefore() throws IOException {
        add("a", 0, "one");
        add("a", 9, "two");
        unsynced.flush("a", Part.RECORDING);

        assertThat(put).containsExactly("a 0 one", "a 9 two");
    }

    @Test
    void aFullRunGoesOutWithTheNextWriteWhichIsNotTakenIfThatFails() throws IOException {
        String full = "x".repeat(Unsynced.MAX_BYTES);
        add("a", 0, full);
        away = true;
        assertThatIOException().isThrownBy(() -> add("a", full.length(), "more"));

        away = false;
        add("a", full.length(), "more");
        unsynced.flush("a", Part.RECORDING);
        assertThat(put).containsExactly("a 0 " + full, "a " + full.length() + " more");
    }

    @Test
    void aFlushThatFailsKeepsItsBytes() throws IOException {
        add("a", 0, "kept");
        away = true;
        assertThatIOException().isThrownBy(() -> unsynced.flush("a", Part.RECORDING));

        away = false;
        unsynced.flush("a", Part.RECORDING);
        assertThat(put).containsExactly("a 0 kept");
    }

    @Test
    void whatIsDroppedNeverGoesOut() throws IOException {
        add("a", 0, "one");
        unsynced.drop("a", Part.RECORDING);
        unsynced.flush("a", Part.RECORDING);

        assertThat(put).isEmpty();
    }

    private void add(String battle, long offset, String text) throws IOException {
        unsynced.add(battle, Part.RECORDING, offset, text.getBytes(UTF_8));
    }
}
