package dev.warhost.sim;

import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.LightKind;
import dev.warhost.sim.rules.Status;
import java.util.ArrayList;
import java.util.List;

/** Builds a status for a test. By default it is harmful, and does nothing. */
public final class Ailment {
    private int durationTicks;
    private Status.Stacking stacking = Status.Stacking.REFRESH;
    private int periodTicks;
    private List<Effect> effects = List.of();
    private final List<Status.Modifier> modifiers = new ArrayList<>();
    private boolean harmful = true;
    private boolean stopsMoving;
    private boolean stopsActing;

    public static Ailment lasting(int ticks) {
        Ailment ailment = new Ailment();
        ailment.durationTicks = ticks;
        return ailment;
    }

    public Ailment stacking(Status.Stacking value) {
        stacking = value;
        return this;
    }

    public Ailment every(int ticks, Effect... what) {
        periodTicks = ticks;
        effects = List.of(what);
        return this;
    }

    public Ailment changing(Status.Stat stat, int add, int percent) {
        modifiers.add(new Status.Modifier(stat, add, percent));
        return this;
    }

    public Ailment boon() {
        harmful = false;
        return this;
    }

    public Ailment rooting() {
        stopsMoving = true;
        return this;
    }

    public Ailment stunning() {
        stopsActing = true;
        return rooting();
    }

    public Status done() {
        return new Status(
                "status",
                harmful,
                durationTicks,
                stacking,
                3,
                periodTicks,
                effects,
                modifiers,
                stopsMoving,
                stopsActing,
                LightKind.NONE,
                Extensions.NONE);
    }
}
