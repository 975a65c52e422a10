package dev.warhost.sim.combat;

import dev.warhost.sim.events.Cause;
import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Cost;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.rules.Shape;
import dev.warhost.sim.rules.Targets;
import dev.warhost.sim.rules.Trigger;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.vision.Knowledge;
import dev.warhost.sim.world.World;
import java.util.List;

/**
 * One use of an ability, real or imagined: by whom, from where and at what. A trigger's action, a status's pulse and a
 * cell's effects are uses too. One instance is filled again and again, starting with {@link #of}.
 */
public final class Use {
    /** Of a use on nobody's behalf, which has neither friends nor enemies. */
    static final int NO_SIDE = -1;

    private final World world;
    private final Units units;

    Ability ability = certain("", List.of());
    Cause cause = Cause.ABILITY;
    /** Gets the credit. May be {@link Units#NOBODY}, as may the next two. */
    int user;
    /** Whose figures an amount takes its shares of. */
    int measure;

    int target;
    int team;
    int side;
    /** The side whose knowledge it goes by. */
    int knower;
    /** Multiplies damage and healing. */
    int stacks;
    /** That of the status whose pulse this is, or {@link Extensions#NONE}. */
    int pulseExtension;

    int fromX;
    int fromY;
    int aimX;
    int aimY;

    public Use(World world) {
        this.world = world;
        units = world.units();
    }

    /** Makes an ability of the effects of a status or a cell. */
    public static Ability certain(String name, List<Effect> effects) {
        return new Ability(
                name, 0, 0, 0, Shape.SINGLE, Targets.ANYONE, Ability.CERTAIN, false, false, Cost.FREE, effects);
    }

    public Use of(Ability what, Cause why) {
        ability = what;
        cause = why;
        user = Units.NOBODY;
        measure = Units.NOBODY;
        knower = Knowledge.ALL_SEEING;
        stacks = 1;
        pulseExtension = Extensions.NONE;
        return forTeam(Trigger.ANY_TEAM);
    }

    public Use by(int slot) {
        user = slot;
        measure = slot;
        return forTeam(units.team[slot]).from(units.x[slot], units.y[slot]);
    }

    public Use forTeam(int index) {
        team = index;
        side = index == Trigger.ANY_TEAM ? NO_SIDE : world.sideOf(index);
        return this;
    }

    /** Imagines the user somewhere else. It comes before the aim. */
    public Use from(int x, int y) {
        fromX = x;
        fromY = y;
        return this;
    }

    public Use at(int slot) {
        if (slot == user) {
            at(fromX, fromY);
        } else {
            at(units.x[slot], units.y[slot]);
        }
        target = slot;
        return this;
    }

    public Use at(int x, int y) {
        target = Units.NOBODY;
        aimX = x;
        aimY = y;
        return user == Units.NOBODY ? from(x, y) : this;
    }

    /** Aims at a unit, or with {@link Units#NOBODY} at the place. */
    public Use atEither(int slot, long place) {
        return slot == Units.NOBODY ? at(Point.x(place), Point.y(place)) : at(slot);
    }

    /** Aims at the bearer of a status or the unit on a cell, whose own figures then count. */
    public Use upon(int slot, int times) {
        measure = slot;
        stacks = times;
        return at(slot);
    }

    /** Leaves out whatever the user's side cannot see. */
    public Use asKnown() {
        knower = side;
        return this;
    }

    /** Where it comes from, for cover, shelter and pushes: a circle's centre, or else the user. */
    int originX() {
        return ability.shape().form() == Shape.Form.CIRCLE ? aimX : fromX;
    }

    int originY() {
        return ability.shape().form() == Shape.Form.CIRCLE ? aimY : fromY;
    }

    /** Whether it is done now, and is not the pulse of a status or a cell. */
    boolean isDeed() {
        return cause == Cause.ABILITY || cause == Cause.TRIGGER;
    }

    boolean isAgainst(int slot) {
        return units.side[slot] != side;
    }
}
