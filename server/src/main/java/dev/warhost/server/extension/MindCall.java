package dev.warhost.server.extension;

import dev.warhost.api.Brain;
import dev.warhost.api.Mind;
import dev.warhost.api.Unit;
import dev.warhost.api.UnitColumn;
import dev.warhost.api.View;
import dev.warhost.sim.ai.BrainHook;
import dev.warhost.sim.combat.Arsenal;
import dev.warhost.sim.combat.Combat;
import dev.warhost.sim.combat.TargetFinder;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.state.Dice;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.world.World;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One thought of a plugin's brain, whose last verb becomes an order. */
final class MindCall implements Mind {
    private static final int NO_TARGET = 0;
    private static final int NO_ABILITY = -1;

    private final Call call;
    private final int slot;

    /** The thought's number above that of the roll within it. */
    private long nextRoll;

    private @Nullable Order intent;
    private boolean hunts;

    MindCall(Binding binding, World world, Combat combat, int slot, int number) {
        this.slot = slot;
        call = new Call(binding, world, combat, slot, world.units().position(slot));
        nextRoll = (long) number << Integer.SIZE;
    }

    BrainHook.Thought ask(Brain brain) {
        return call.answer(() -> {
            brain.think(this);
            return new BrainHook.Thought(intent, hunts, call.writes());
        });
    }

    @Override
    public View view() {
        return new SideView(call);
    }

    @Override
    public Unit self() {
        return call.unit(slot);
    }

    @Override
    public Optional<Unit> nearestEnemy() {
        World world = call.world();
        Units units = world.units();
        return call.unitOrNobody(new TargetFinder(units, world.fog(), world.counters())
                .nearestEnemy(slot, units.sight[slot], (seeker, enemy) -> units.health[enemy] > 0));
    }

    @Override
    public boolean isReady(String ability) {
        int position = call.combat().arsenal(slot).positionOf(Arguments.ability(call.scenario(), ability));
        return position != Arsenal.NONE && call.combat().readiness(slot, position) == Verdict.ACCEPTED;
    }

    @Override
    public int roll(int bound) {
        World world = call.world();
        Arguments.within("a roll's bound", bound, 1, Integer.MAX_VALUE);
        return world.dice().roll(bound, Dice.Purpose.EXTENSION, world.time().now(), world.units().id[slot], nextRoll++);
    }

    @Override
    public void moveTo(double x, double y) {
        intend(Action.MOVE, place(x, y), NO_TARGET, NO_ABILITY);
    }

    @Override
    public void attack(Unit enemy) {
        intend(Action.ATTACK, Point.NONE, idOf(enemy), NO_ABILITY);
    }

    @Override
    public void use(String ability, Unit target) {
        intend(Action.ABILITY, Point.NONE, idOf(target), Arguments.ability(call.scenario(), ability));
    }

    @Override
    public void use(String ability, double x, double y) {
        intend(Action.ABILITY, place(x, y), NO_TARGET, Arguments.ability(call.scenario(), ability));
    }

    @Override
    public void stop() {
        intend(Action.STOP, Point.NONE, NO_TARGET, NO_ABILITY);
    }

    @Override
    public void hunt() {
        call.requireOpen();
        intent = null;
        hunts = true;
    }

    @Override
    public void set(UnitColumn column, int value) {
        call.write(call.entry(self(), column), value, false);
    }

    private void intend(Action action, long place, int target, int ability) {
        intent = new Order(Order.BRAIN, 0, List.of(call.units().id[slot]), action, place, target, ability, false);
        hunts = false;
    }

    private int idOf(Unit unit) {
        return call.units().id[call.slotOf(unit)];
    }

    private long place(double x, double y) {
        return Arguments.place(call.scenario().terrain(), x, y);
    }
}
