package dev.warhost.sim.light;

import dev.warhost.sim.field.Field;
import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.state.SlotSet;

/** The lights of props. Each has its prop's number for a slot. */
final class Lamps implements Field.Watcher {
    private final Props props;
    private final LightTable table;
    private final SlotSet standing;
    private final SlotSet on;
    private int standingCount;
    private int onCount;

    Lamps(Field field, LightTable table) {
        this.table = table;
        props = field.props();
        standing = new SlotSet(props.count());
        on = new SlotSet(props.count());
        for (int prop = 0; prop < props.count(); prop++) {
            if (isLamp(prop)) {
                table.growTo(prop + 1);
                table.place(prop, props.kindOf(prop).light(), props.x(prop), props.y(prop), false);
                propChanged(prop);
            }
        }
        field.watch(this);
    }

    boolean isOn(int prop) {
        return on.has(prop);
    }

    int countOn() {
        return onCount;
    }

    int countStanding() {
        return standingCount;
    }

    @Override
    public void propChanged(int prop) {
        if (isLamp(prop)) {
            standingCount += set(standing, prop, props.stands(prop));
            onCount += set(on, prop, props.isLit(prop));
            table.touch(prop);
        }
    }

    private boolean isLamp(int prop) {
        return props.kindOf(prop).light() != LightKind.NONE;
    }

    /** Returns by how much the set grew. */
    private static int set(SlotSet members, int prop, boolean member) {
        int growth = Boolean.compare(member, members.has(prop));
        members.set(prop, member);
        return growth;
    }
}
