package dev.warhost.sim;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.space.Fixed;
import java.util.List;

/** Builds an ability for a test. By default it is a certain, automatic blow at a neighbouring enemy. */
public final class Move {
    private final List<Effect> effects;
    private double minRange;
    private double range = 1.5;
    private int cooldownTicks;
    private Shape shape = Shape.SINGLE;
    private Targets targets = Targets.ENEMIES;
    private int chance = Ability.CERTAIN;
    private boolean needsSightLine = true;
    private boolean automatic = true;
    private Cost cost = Cost.ONE_ACTION;

    private Move(List<Effect> effects) {
        this.effects = effects;
    }

    public static Move of(Effect... effects) {
        return new Move(List.of(effects));
    }

    public Move range(double cells) {
        range = cells;
        return this;
    }

    public Move minRange(double cells) {
        minRange = cells;
        return this;
    }

    public Move cooldown(int ticks) {
        cooldownTicks = ticks;
        return this;
    }

    public Move circle(double radius) {
        return shape(Shape.circle(Fixed.fromCells(radius)));
    }

    public Move shape(Shape value) {
        shape = value;
        return this;
    }

    public Move targets(Targets value) {
        targets = value;
        return this;
    }

    public Move chance(int value) {
        chance = value;
        return this;
    }

    public Move lobbed() {
        needsSightLine = false;
        return this;
    }

    public Move manual() {
        automatic = false;
        return this;
    }

    public Move cost(Cost value) {
        cost = value;
        return this;
    }

    public Ability done() {
        return new Ability(
                "move",
                Fixed.fromCells(minRange),
                Fixed.fromCells(range),
                cooldownTicks,
                shape,
                targets,
                chance,
                needsSightLine,
                automatic,
                cost,
                effects);
    }
}
