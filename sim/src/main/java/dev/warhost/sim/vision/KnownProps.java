package dev.warhost.sim.vision;

import dev.warhost.sim.field.Props;
import dev.warhost.sim.rules.PropKind;
import dev.warhost.sim.state.Ids;

/** Props as each side remembers them. A fire on one is a cell effect, so it widens the prop only while it is seen. */
final class KnownProps implements Fixtures {
    private final Props props;
    private final Views views;
    private final PropMemory memory;
    private final Ids ids;

    KnownProps(Props props, Views views, PropMemory memory, Ids ids) {
        this.props = props;
        this.views = views;
        this.memory = memory;
        this.ids = ids;
    }

    @Override
    public Type type() {
        return Type.PROP;
    }

    @Override
    public int slots() {
        return props.count();
    }

    @Override
    public int changedCount() {
        return memory.changed().size();
    }

    @Override
    public int changed(int index) {
        return memory.changed().get(index);
    }

    @Override
    public boolean followsFog(int prop) {
        return props.isBurning(prop);
    }

    @Override
    public Presence describe(int prop, int side, Fixture into) {
        if (!memory.stands(side, prop)) {
            return Presence.GONE;
        }
        into.id = ids.of(Ids.propKey(prop));
        into.kind = props.kind(prop);
        into.x = props.x(prop);
        into.y = props.y(prop);
        into.health = memory.health(side, prop);
        into.open = props.kindOf(prop).door() ? memory.isOpen(side, prop) : null;
        into.padding = props.padding(prop, props.isBurning(prop) && views.seesPlace(side, into.x, into.y));
        PropKind.Bounds bounds = props.kindOf(prop).bounds();
        into.bound(bounds.x(), bounds.y(), bounds.x() + bounds.width(), bounds.y() + bounds.height(), into.padding);
        return Presence.PRESENT;
    }
}
