package dev.warhost.server.storage;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.warhost.server.storage.Store.Append;
import dev.warhost.server.storage.Store.Part;
import dev.warhost.server.storage.Store.Stored;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What every {@link Store} does. */
public abstract class StoreContract {
    protected static final String ONE = "0000010000000001";
    protected static final String TWO = "0000010000000002";
    protected static final String FAR = "0000011000000001";

    protected Store store;

    /** As a new process would, on what the last one left. It may write for the three battles above. */
    protected abstract Store open() throws IOException;

    /** Where an operator would look. */
    protected abstract byte[] foundAside(String battle, Part part) throws IOException;

    @BeforeEach
    protected void restart() throws IOException {
        store = open();
    }

    @Test
    void anAbsentPartHasNoSizeAndIsPassedOver() throws IOException {
        store.sync(ONE, Part.RECORDING);
        store.delete(ONE, Part.values());
        store.setAside(ONE, Part.values());
        store.expire(ONE);

        for (Part part : Part.values()) {
            assertThat(store.size(ONE, part)).isEqualTo(Store.ABSENT);
            assertThat(store.list(part, "")).isEmpty();
        }
    }

    @Test
    void anAbsentPartCannotBeRead() {
        assertThatIOException().isThrownBy(() -> text(ONE, Part.PLAN));
    }

    @Test
    void anEmptyPartIsNotAnAbsentOne() throws IOException {
        store.replace(ONE, Part.PLAN, new byte[0]);
        store.truncate(ONE, Part.LOG, 0);
        store.truncate(ONE, Part.OUTCOME, 5);
        store.write(ONE, Part.RECORDING, 0, new byte[0]);

        for (Part part : List.of(Part.PLAN, Part.LOG, Part.OUTCOME, Part.RECORDING)) {
            assertThat(store.size(ONE, part)).as("%s", part).isZero();
            assertThat(text(ONE, part)).isEmpty();
            assertThat(store.list(part, "")).extracting(Stored::battle).containsExactly(ONE);
        }
    }

    @Test
    void whatIsSafeOutlivesTheProcess() throws IOException {
        store.replace(ONE, Part.PLAN, bytes("plan"));
        store.commit(List.of(append(ONE, 0, "log")));
        record(ONE, "record", "ing");

        restart();

        assertThat(text(ONE, Part.PLAN)).isEqualTo("plan");
        assertThat(text(ONE, Part.LOG)).isEqualTo("log");
        assertThat(text(ONE, Part.RECORDING)).isEqualTo("recording");
    }

    @Test
    void aCommitAppendsToManyLogsAndToOneManyTimes() throws IOException {
        store.commit(List.of(append(ONE, 0, "a"), append(FAR, 0, "xy"), append(ONE, 1, "bc")));
        store.commit(List.of(append(FAR, 2, "z")));

        assertThat(text(ONE, Part.LOG)).isEqualTo("abc");
        assertThat(text(FAR, Part.LOG)).isEqualTo("xyz");
    }

    @Test
    void aCommitMayBeRepeatedWithMoreInIt() throws IOException {
        store.commit(List.of(append(ONE, 0, "ab")));
        store.commit(List.of(append(ONE, 0, "ab")));
        store.commit(List.of(append(ONE, 0, "ab"), append(ONE, 2, "cd")));

        assertThat(text(ONE, Part.LOG)).isEqualTo("abcd");
        assertThat(store.size(ONE, Part.LOG)).isEqualTo(4);
    }

    @Test
    void aWriteCanBeReadBeforeItIsSynced() throws IOException {
        store.write(ONE, Part.RECORDING, 0, bytes("ab"));
        assertThat(store.size(ONE, Part.RECORDING)).isEqualTo(2);
        store.write(ONE, Part.RECORDING, 2, bytes("cd"));
        assertThat(text(ONE, Part.RECORDING)).isEqualTo("abcd");
    }

    @Test
    void replacingLeavesNothingOfTheOldBytes() throws IOException {
        record(ONE, "abc", "def");
        store.write(ONE, Part.RECORDING, 6, bytes("unsynced"));

        store.replace(ONE, Part.RECORDING, bytes("x"));

        assertThat(text(ONE, Part.RECORDING)).isEqualTo("x");
        assertThat(store.size(ONE, Part.RECORDING)).isOne();
    }

    @ParameterizedTest(name = "to {0} bytes")
    @ValueSource(ints = {0, 2, 3, 4, 6, 7, 9, 20})
    void truncatingCutsAnywhereAndWritingGoesOnFromThere(int size) throws IOException {
        record(ONE, "abc", "def");
        store.write(ONE, Part.RECORDING, 6, bytes("ghi"));
        String kept = "abcdefghi".substring(0, Math.min(size, 9));

        store.truncate(ONE, Part.RECORDING, size);
        assertThat(store.size(ONE, Part.RECORDING)).isEqualTo(kept.length());

        store.write(ONE, Part.RECORDING, kept.length(), bytes("!"));
        assertThat(text(ONE, Part.RECORDING)).isEqualTo(kept + "!");
    }

    @Test
    void readingStartsAtAnyOffset() throws IOException {
        record(ONE, "abc", "d", "efg");

        for (int offset = 0; offset <= 9; offset++) {
            assertThat(read(ONE, Part.RECORDING, offset))
                    .asString(UTF_8)
                    .isEqualTo("abcdefg".substring(Math.min(offset, 7)));
        }
        try (InputStream in = store.read(ONE, Part.RECORDING, 6)) {
            assertThat(List.of(in.read(new byte[0]), in.read(), in.read())).containsExactly(0, (int) 'g', -1);
        }
    }

    @Test
    void readingGoesOnAcrossSlices() throws IOException {
        int slice = Store.SLICE_BYTES;
        byte[] all = new byte[3 * slice + 17];
        new Random(1).nextBytes(all);
        int[] cuts = {0, 100, slice, slice + 1, 2 * slice + 999, 3 * slice, all.length};
        for (int i = 1; i < cuts.length; i++) {
            store.write(ONE, Part.RECORDING, cuts[i - 1], Arrays.copyOfRange(all, cuts[i - 1], cuts[i]));
            store.sync(ONE, Part.RECORDING);
        }
        store.replace(ONE, Part.CHECKPOINT, all);

        for (int offset : new int[] {0, slice - 1, slice, 2 * slice, all.length - 1}) {
            byte[] rest = Arrays.copyOfRange(all, offset, all.length);
            assertThat(Arrays.mismatch(read(ONE, Part.RECORDING, offset), rest)).isEqualTo(-1);
            assertThat(Arrays.mismatch(read(ONE, Part.CHECKPOINT, offset), rest))
                    .isEqualTo(-1);
        }
    }

    @Test
    void deletingTakesOnlyThosePartsOfThatBattle() throws IOException {
        store.replace(ONE, Part.PLAN, bytes("plan"));
        store.replace(ONE, Part.OUTCOME, bytes("outcome"));
        store.replace(TWO, Part.PLAN, bytes("other"));
        store.write(ONE, Part.RECORDING, 0, bytes("unsynced"));

        store.delete(ONE, Part.PLAN, Part.CHECKPOINT, Part.RECORDING);

        assertThat(store.size(ONE, Part.PLAN)).isEqualTo(Store.ABSENT);
        assertThat(store.size(ONE, Part.RECORDING)).isEqualTo(Store.ABSENT);
        assertThat(text(ONE, Part.OUTCOME)).isEqualTo("outcome");
        assertThat(text(TWO, Part.PLAN)).isEqualTo("other");
    }

    @Test
    void whatIsSetAsideIsGoneButKeptWholeEvenIfItHappensAgain() throws IOException {
        store.replace(ONE, Part.PLAN, bytes("plan"));
        record(ONE, "abc");
        store.write(ONE, Part.RECORDING, 3, bytes("def"));

        store.setAside(ONE, Part.CHECKPOINT, Part.RECORDING);

        assertThat(store.size(ONE, Part.RECORDING)).isEqualTo(Store.ABSENT);
        assertThat(text(ONE, Part.PLAN)).isEqualTo("plan");
        assertThat(foundAside(ONE, Part.RECORDING)).asString(UTF_8).isEqualTo("abcdef");

        record(ONE, "xyz");
        store.setAside(ONE, Part.RECORDING);
        store.delete(ONE, Part.values());
        assertThat(foundAside(ONE, Part.RECORDING)).asString(UTF_8).contains("abc", "def", "xyz");
    }

    @Test
    void expiringTakesOnlyThatRecording() throws IOException {
        record(ONE, "a", "b");
        record(TWO, "c");
        store.replace(ONE, Part.OUTCOME, bytes("outcome"));

        store.expire(ONE);

        assertThat(store.list(Part.RECORDING, "")).extracting(Stored::battle).containsExactly(TWO);
        assertThat(text(ONE, Part.OUTCOME)).isEqualTo("outcome");
    }

    @Test
    void aListHasOnePartOfTheBattlesWithThePrefix() throws IOException {
        record(ONE, "abc", "de");
        record(TWO, "f");
        record(FAR, "gh");
        store.replace(ONE, Part.PLAN, bytes("plan"));

        assertThat(sizes(Part.RECORDING, "")).isEqualTo(Map.of(ONE, 5L, TWO, 1L, FAR, 2L));
        assertThat(sizes(Part.RECORDING, "0000010")).containsOnlyKeys(ONE, TWO);
        assertThat(sizes(Part.RECORDING, TWO)).containsOnlyKeys(TWO);
        assertThat(sizes(Part.RECORDING, "0000012")).isEmpty();
        assertThat(sizes(Part.PLAN, "")).isEqualTo(Map.of(ONE, 4L));
    }

    @Test
    void aRandomRunAgreesWithAMapOfStrings() throws IOException {
        record Key(String battle, Part part) {}
        Random random = new Random(7);
        Map<Key, String> model = new HashMap<>();
        for (int step = 0; step < 300; step++) {
            String battle = random.nextBoolean() ? ONE : FAR;
            Part part = random.nextBoolean() ? Part.LOG : Part.RECORDING;
            Key key = new Key(battle, part);
            String before = model.getOrDefault(key, "");
            String more = "<" + step + ".".repeat(random.nextInt(20)) + ">";
            int somewhere = random.nextInt(before.length() + 1);
            switch (random.nextInt(16)) {
                case 0 -> {
                    store.delete(battle, part);
                    model.remove(key);
                }
                case 1 -> {
                    store.replace(battle, part, bytes(more));
                    model.put(key, more);
                }
                case 2, 3 -> {
                    store.truncate(battle, part, somewhere);
                    model.put(key, before.substring(0, somewhere));
                }
                case 4, 5 -> store.sync(battle, part);
                case 6, 7, 8 -> {
                    assertThat(store.size(battle, part))
                            .as("step %d", step)
                            .isEqualTo(model.containsKey(key) ? before.length() : Store.ABSENT);
                    if (model.containsKey(key)) {
                        assertThat(read(battle, part, somewhere))
                                .asString(UTF_8)
                                .as("step %d", step)
                                .isEqualTo(before.substring(somewhere));
                    }
                }
                default -> {
                    if (part == Part.LOG) {
                        store.commit(List.of(append(battle, before.length(), more)));
                    } else {
                        store.write(battle, part, before.length(), bytes(more));
                    }
                    model.put(key, before + more);
                }
            }
        }
        for (Key key : model.keySet()) {
            assertThat(text(key.battle(), key.part())).isEqualTo(model.get(key));
        }
    }

    /** Each is synced by itself. */
    protected void record(String battle, String... pieces) throws IOException {
        long offset = 0;
        for (String piece : pieces) {
            store.write(battle, Part.RECORDING, offset, bytes(piece));
            store.sync(battle, Part.RECORDING);
            offset += piece.length();
        }
    }

    protected String text(String battle, Part part) throws IOException {
        return new String(read(battle, part, 0), UTF_8);
    }

    public static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    public static Append append(String battle, long offset, String text) {
        return new Append(battle, offset, bytes(text));
    }

    private byte[] read(String battle, Part part, long offset) throws IOException {
        try (InputStream in = store.read(battle, part, offset)) {
            return in.readAllBytes();
        }
    }

    private Map<String, Long> sizes(Part part, String prefix) throws IOException {
        return store.list(part, prefix).stream().collect(Collectors.toMap(Stored::battle, Stored::bytes));
    }
}
