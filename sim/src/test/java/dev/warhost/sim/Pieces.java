package dev.warhost.sim;

import dev.warhost.sim.state.StateSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A battle's state as a hash for each piece, so that a failure can name the piece. */
final class Pieces implements StateSink {
    private final Map<String, Long> hashes = new TreeMap<>();
    private final List<String> logicalSections = new ArrayList<>();
    private String section = "";

    static Pieces of(Battle battle) {
        Pieces pieces = new Pieces();
        battle.traverse(pieces);
        return pieces;
    }

    List<String> logicalSections() {
        return logicalSections;
    }

    Map<String, Long> in(List<String> sections) {
        Map<String, Long> some = new TreeMap<>(hashes);
        some.keySet().removeIf(path -> !sections.contains(path.split("/", -1)[0]));
        return some;
    }

    List<String> differingFrom(Pieces other) {
        return hashes.keySet().stream()
                .filter(path -> !hashes.get(path).equals(other.hashes.get(path)))
                .toList();
    }

    @Override
    public void section(String name) {
        section = name;
        logicalSections.add(name);
    }

    @Override
    public boolean derivedSection(String name) {
        section = name;
        return true;
    }

    @Override
    public long value(String name, long value) {
        hashes.put(section + "/" + name, value);
        return value;
    }

    @Override
    public String text(String name, String text) {
        value(name, Objects.hashCode(text));
        return text;
    }

    @Override
    public void ints(String name, int[] values, int count) {
        value(name, Arrays.hashCode(Arrays.copyOf(values, count)));
    }

    @Override
    public void longs(String name, long[] values, int count) {
        value(name, Arrays.toString(Arrays.copyOf(values, count)).hashCode());
    }
}
