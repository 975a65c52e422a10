package dev.warhost.server.loadtest;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** The connections that a load test's clients have lost. Any thread may call it. */
final class Outages {
    private static final int MAX_CAUSES = 5;

    private final Set<String> causes = new TreeSet<>();
    private int count;

    static String describe(Throwable cause) {
        return Objects.requireNonNullElseGet(cause.getMessage(), cause::toString);
    }

    synchronized void add(Throwable cause) {
        count++;
        if (causes.size() < MAX_CAUSES) {
            causes.add(describe(cause));
        }
    }

    synchronized int count() {
        return count;
    }

    synchronized List<String> causes() {
        return List.copyOf(causes);
    }
}
