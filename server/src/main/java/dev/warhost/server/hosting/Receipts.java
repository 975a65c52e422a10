package dev.warhost.server.hosting;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What came of a backend's latest stamped commands, so that one which is sent again after a restart applies once. */
final class Receipts {
    static final int KEPT = 256;

    private final Map<String, HostState.Steered> oldestFirst = new LinkedHashMap<>();
    private final List<HostState.Steered> unlogged = new ArrayList<>();

    Receipt once(@Nullable Stamp stamp, Supplier<Receipt> command) {
        if (stamp == null) {
            return command.get();
        }
        HostState.Steered steered = oldestFirst.get(stamp.key());
        if (steered == null) {
            steered = new HostState.Steered(stamp, command.get());
            restore(steered);
            unlogged.add(steered);
        } else if (!steered.stamp().equals(stamp)) {
            throw CommandRefusal.conflict("this Idempotency-Key was used before, with another body");
        }
        return steered.receipt();
    }

    List<HostState.Steered> note(boolean whole) {
        List<HostState.Steered> noted = List.copyOf(whole ? oldestFirst.values() : unlogged);
        unlogged.clear();
        return noted;
    }

    void restore(HostState.Steered steered) {
        oldestFirst.put(steered.stamp().key(), steered);
        if (oldestFirst.size() > KEPT) {
            HostState.Steered oldest = oldestFirst.values().iterator().next();
            oldestFirst.remove(oldest.stamp().key());
            unlogged.remove(oldest); // Nothing else empties it in a battle that is not stored.
        }
    }
}
