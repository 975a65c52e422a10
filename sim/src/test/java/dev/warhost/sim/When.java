package dev.warhost.sim;

import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.rules.Zone;
import dev.warhost.sim.space.Point;

/** Builds a trigger for a test. By default it watches everyone, fires every time, and aims at the unit that it watches. */
public final class When {
    private final Trigger.On on;
    private int firstTicks;
    private int everyTicks;
    private int zone = Zone.NONE;
    private int team = Trigger.ANY_TEAM;
    private boolean once;
    private boolean aimsAtOther;
    private long place = Point.NONE;

    private When(Trigger.On on) {
        this.on = on;
    }

    public static When on(Trigger.On what) {
        return new When(what);
    }

    public static When entering(int zone) {
        When when = on(Trigger.On.ENTER);
        when.zone = zone;
        return when;
    }

    public When after(int first, int every) {
        firstTicks = first;
        everyTicks = every;
        return this;
    }

    public When team(int index) {
        team = index;
        return this;
    }

    public When once() {
        once = true;
        return this;
    }

    public When atOther() {
        aimsAtOther = true;
        return this;
    }

    public When at(double x, double y) {
        place = Arena.point(x, y);
        return this;
    }

    public Trigger then(Effect... effects) {
        return then(Move.of(effects));
    }

    public Trigger then(Move move) {
        return new Trigger(
                on,
                firstTicks,
                everyTicks,
                zone,
                team,
                null,
                once,
                aimsAtOther,
                place,
                move.cost(Cost.FREE).done());
    }
}
