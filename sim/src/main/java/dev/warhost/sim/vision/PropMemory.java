package dev.warhost.sim.vision;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.space.Terrain;
import dev.warhost.sim.state.ChangeList;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.Arrays;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Each prop as each side last saw it. All sides know all props at the start. A side's memory is visited only where it
 * differs from the truth, so a prop that nothing has happened to costs nothing.
 */
final class PropMemory implements Field.Watcher {
    /** Decides what a side notices, and hears what it has learnt. */
    interface Witness {
        boolean notices(int side, int prop);

        void learnt(int side, int prop);
    }

    /** Hears of each change to what a side believes. */
    interface Pupil {
        void learnt(int side, int prop);
    }

    /** Any other record is the health, and below it the bits for being lit and open. */
    private static final int DESTROYED = -1;

    private static final int LIT = 1;
    private static final int OPEN = 2;
    private static final int HEALTH_SHIFT = 2;

    private final Props props;
    private final Terrain terrain;
    private final Views views;
    private final int[][] records;
    private final SlotSet[] outdated;
    private final int[] outdatedCounts;
    private final int[] lessons;
    private final boolean[] news;
    private final ChangeList changed = new ChangeList();
    private Pupil pupil = (side, prop) -> {};

    PropMemory(Field field, Views views) {
        this.views = views;
        props = field.props();
        terrain = field.terrain();
        records = new int[views.count()][];
        Arrays.setAll(
                records,
                unused -> IntStream.range(0, props.count()).map(this::truth).toArray());
        outdated = new SlotSet[records.length];
        Arrays.setAll(outdated, unused -> new SlotSet(props.count()));
        outdatedCounts = new int[records.length];
        lessons = new int[records.length];
        news = new boolean[records.length];
        field.watch(this);
    }

    void watch(Pupil only) {
        pupil = only;
    }

    boolean stands(int side, int prop) {
        return recalled(side, prop) != DESTROYED;
    }

    boolean isLit(int side, int prop) {
        return stands(side, prop) && (recalled(side, prop) & LIT) != 0;
    }

    boolean isOpen(int side, int prop) {
        return stands(side, prop) && (recalled(side, prop) & OPEN) != 0;
    }

    /** Whether the side believes that it stands, and is not an open door. */
    boolean isInTheWay(int side, int prop) {
        return stands(side, prop) && !isOpen(side, prop);
    }

    /** Whether the side believes that a prop blocks walking in a cell of the map. */
    boolean bars(int side, int cellX, int cellY) {
        return anyInTheWay(side, cellX, cellY, PropKind::blocks);
    }

    /** Whether the side believes that anything blocks sight in a cell, which may be off the map. */
    boolean screens(int side, int cellX, int cellY) {
        return !terrain.contains(cellX, cellY)
                || terrain.ground(cellX, cellY).blocksSight()
                || anyInTheWay(side, cellX, cellY, PropKind::blocksSight);
    }

    /** Of a prop that the side believes to stand. */
    int health(int side, int prop) {
        return recalled(side, prop) >>> HEALTH_SHIFT;
    }

    /** Whether the side believes that a prop of such a kind stands in a cell of the map. */
    boolean anyAt(int side, int cellX, int cellY, Predicate<PropKind> test) {
        int prop = props.firstAt(cellX, cellY);
        while (prop != Props.NONE && !(stands(side, prop) && test.test(props.kindOf(prop)))) {
            prop = props.nextAt(prop);
        }
        return prop != Props.NONE;
    }

    /** Whether the side is wrong about any prop. */
    boolean isMistaken(int side) {
        return !views.seesAll(side) && outdatedCounts[side] > 0;
    }

    /** How many times the side's memory has been put right. */
    int lessons(int side) {
        return lessons[side];
    }

    /** Whether a prop has changed since the side's last {@link #update}. */
    boolean hasNews(int side) {
        return news[side];
    }

    /** Puts right what the side notices, and returns whether there was any such thing. */
    boolean update(int side, Witness witness) {
        news[side] = false;
        int before = outdatedCounts[side];
        for (int prop = before == 0 ? -1 : outdated[side].first(); prop >= 0; prop = outdated[side].after(prop)) {
            if (witness.notices(side, prop)) {
                records[side][prop] = truth(prop);
                lessons[side]++;
                compare(side, prop);
                changed.add(prop);
                witness.learnt(side, prop);
                pupil.learnt(side, prop);
            }
        }
        return outdatedCounts[side] < before;
    }

    /** The props that have changed in this tick, in truth or in a side's memory. */
    ChangeList changed() {
        return changed;
    }

    void beginTick() {
        changed.clear();
    }

    @Override
    public void propChanged(int prop) {
        changed.add(prop);
        for (int side = 0; side < records.length; side++) {
            compare(side, prop);
            news[side] = true;
        }
        if (records.length == 0) {
            pupil.learnt(Knowledge.ALL_SEEING, prop);
        }
    }

    void traverse(StateSink sink) {
        for (int side = 0; side < records.length; side++) {
            int[] atTheStart = sink.isLoading() ? records[side].clone() : records[side];
            sink.ints("props." + side, records[side]);
            for (int prop = 0; prop < props.count() && sink.isLoading(); prop++) {
                compare(side, prop);
                if (records[side][prop] != atTheStart[prop]) {
                    pupil.learnt(side, prop);
                }
            }
        }
    }

    void traverseNews(StateSink sink) {
        for (int side = 0; side < news.length; side++) {
            news[side] = sink.value("news." + side, news[side]);
        }
    }

    private boolean anyInTheWay(int side, int cellX, int cellY, Predicate<PropKind> test) {
        int prop = props.firstAt(cellX, cellY);
        while (prop != Props.NONE && !(isInTheWay(side, prop) && test.test(props.kindOf(prop)))) {
            prop = props.nextAt(prop);
        }
        return prop != Props.NONE;
    }

    private void compare(int side, int prop) {
        boolean differs = records[side][prop] != truth(prop);
        outdatedCounts[side] += Boolean.compare(differs, outdated[side].has(prop));
        outdated[side].set(prop, differs);
    }

    private int recalled(int side, int prop) {
        return views.seesAll(side) ? truth(prop) : records[side][prop];
    }

    private int truth(int prop) {
        int flags = (props.isLit(prop) ? LIT : 0) | (props.isOpen(prop) ? OPEN : 0);
        return props.stands(prop) ? props.health(prop) << HEALTH_SHIFT | flags : DESTROYED;
    }
}
