package dev.warhost.server.recording;

import dev.warhost.sim.Battle;
import dev.warhost.sim.state.Mix;
import dev.warhost.sim.state.StateSink;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Hashes each section of a battle's state apart. An array is folded with one multiplication a value, since this runs on
 * the tick thread. A change to the sums here is a change of {@link dev.warhost.sim.Rules#VERSION}.
 */
final class SubsystemHashes implements StateSink {
    private static final long MULTIPLIER = 0x9E3779B97F4A7C15L;

    /** Sections such as {@code planner0} and {@code planner1} are one subsystem. */
    private static final Pattern NUMBERING = Pattern.compile("[.\\d]+$");

    private final Map<String, Long> hashes = new LinkedHashMap<>();
    private String subsystem = "";
    private long hash;
    private long values;

    private SubsystemHashes() {}

    static SubsystemHashes of(Battle battle) {
        SubsystemHashes sink = new SubsystemHashes();
        battle.traverse(sink);
        sink.closeSection();
        return sink;
    }

    /** In the order of the traversal. */
    Map<String, Long> bySubsystem() {
        return hashes;
    }

    /** The work that it took. */
    long values() {
        return values;
    }

    @Override
    public void section(String name) {
        closeSection();
        subsystem = NUMBERING.matcher(name).replaceFirst("");
        hash = Mix.mix(hashes.getOrDefault(subsystem, 0L), name.hashCode());
    }

    @Override
    public long value(String name, long value) {
        fold(value, 1);
        return value;
    }

    @Override
    public @Nullable String text(String name, @Nullable String text) {
        fold(Objects.hashCode(text), 1);
        return text;
    }

    @Override
    public void ints(String name, int[] array, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum = sum * MULTIPLIER + array[i];
        }
        fold(sum, count);
    }

    @Override
    public void longs(String name, long[] array, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            // Without the shift, two changes to a top bit would cancel.
            sum = sum * MULTIPLIER + (array[i] ^ (array[i] >>> Integer.SIZE));
        }
        fold(sum, count);
    }

    private void fold(long sum, int count) {
        hash = Mix.mix(Mix.mix(hash, count), sum);
        values += count;
    }

    private void closeSection() {
        if (!subsystem.isEmpty()) {
            hashes.put(subsystem, hash);
        }
    }
}
