package dev.warhost.server.storage;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * How long the recordings of finished battles are kept. Those of unfinished ones count towards the size, and are never
 * deleted.
 *
 * @param age counted from a recording's last write
 * @param bytes of all recordings together; beyond it the oldest go first
 */
public record Retention(Duration age, long bytes) {
    public static final Retention DEFAULT = new Retention(Duration.ofDays(7), 10L << 30);

    /** The recordings to delete now, oldest first. */
    List<Store.Stored> expired(List<Store.Stored> recordings, Set<String> unfinished, Instant now) {
        long total = recordings.stream().mapToLong(Store.Stored::bytes).sum();
        List<Store.Stored> oldestFirst = recordings.stream()
                .filter(recording -> !unfinished.contains(recording.battle()))
                .sorted(Comparator.comparing(Store.Stored::modified).thenComparing(Store.Stored::battle))
                .toList();
        int count = 0;
        while (count < oldestFirst.size()
                && (total > bytes
                        || !oldestFirst.get(count).modified().plus(age).isAfter(now))) {
            total -= oldestFirst.get(count++).bytes();
        }
        return oldestFirst.subList(0, count);
    }
}
