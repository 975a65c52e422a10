package dev.warhost.sim.field;

import java.util.Arrays;

/** Passes each change on to all who watch, and counts them. */
final class Watchers implements Field.Watcher {
    private Field.Watcher[] all = {};
    private int changes;

    void add(Field.Watcher watcher) {
        all = Arrays.copyOf(all, all.length + 1);
        all[all.length - 1] = watcher;
    }

    int changes() {
        return changes;
    }

    @Override
    public void propChanged(int prop) {
        changes++;
        for (Field.Watcher watcher : all) {
            watcher.propChanged(prop);
        }
    }

    @Override
    public void cellChanged(int slot) {
        changes++;
        for (Field.Watcher watcher : all) {
            watcher.cellChanged(slot);
        }
    }

    @Override
    public void skyChanged() {
        changes++;
        for (Field.Watcher watcher : all) {
            watcher.skyChanged();
        }
    }
}
