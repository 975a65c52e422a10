package dev.warhost.sim.orders;

import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Each unit's unfinished orders. The first is the one that it is carrying out. */
final class Agenda {
    static final int MAX_QUEUED = 16;

    private final int[] lengths;
    private final SlotSet busy;
    private final SlotSet queuing;
    private final Task[][] tasks;

    Agenda(int capacity) {
        lengths = new int[capacity];
        busy = new SlotSet(capacity);
        queuing = new SlotSet(capacity);
        tasks = new Task[capacity][];
        Arrays.fill(tasks, new Task[0]);
    }

    int length(int slot) {
        return lengths[slot];
    }

    boolean isFull(int slot) {
        return lengths[slot] > MAX_QUEUED;
    }

    /** There must be one. */
    Task current(int slot) {
        return tasks[slot][0];
    }

    /** The units with an order. */
    SlotSet busy() {
        return busy;
    }

    /** The units with an order behind their current one. */
    SlotSet queuing() {
        return queuing;
    }

    Task at(int slot, int position) {
        return tasks[slot][position];
    }

    /** Where a unit has its part in the same order as a task, or -1. */
    int positionOf(int slot, Task task) {
        for (int position = 0; position < lengths[slot]; position++) {
            if (tasks[slot][position].isSharedWith(task)) {
                return position;
            }
        }
        return -1;
    }

    void replace(int slot, int position, Task task) {
        tasks[slot][position] = task;
    }

    void append(int slot, Task task) {
        if (lengths[slot] == tasks[slot].length) {
            tasks[slot] = Arrays.copyOf(tasks[slot], 2 * lengths[slot] + 1);
        }
        tasks[slot][lengths[slot]++] = task;
        classify(slot);
    }

    Task removeCurrent(int slot) {
        Task current = current(slot);
        System.arraycopy(tasks[slot], 1, tasks[slot], 0, --lengths[slot]);
        classify(slot);
        return current;
    }

    void clear(int slot) {
        lengths[slot] = 0;
        classify(slot);
    }

    /** All tasks stand in one list, by slot. */
    void traverse(StateSink sink) {
        sink.ints("lengths", lengths);
        if (sink.isLoading()) {
            fillFrom(Task.traverse(
                    sink, Collections.nCopies(Arrays.stream(lengths).sum(), Task.BLANK)));
        } else {
            List<Task> all = new ArrayList<>();
            busy.forEach(slot -> all.addAll(Arrays.asList(tasks[slot]).subList(0, lengths[slot])));
            Task.traverse(sink, all);
        }
    }

    private void fillFrom(List<Task> all) {
        int from = 0;
        for (int slot = 0; slot < lengths.length; slot++) {
            if (lengths[slot] > 0) {
                tasks[slot] = all.subList(from, from + lengths[slot]).toArray(Task[]::new);
                from += lengths[slot];
            }
            classify(slot);
        }
    }

    private void classify(int slot) {
        busy.set(slot, lengths[slot] > 0);
        queuing.set(slot, lengths[slot] > 1);
    }
}
