package dev.warhost.testkit;

import dev.warhost.api.UnitColumn;
import dev.warhost.server.extension.Arguments;
import dev.warhost.sim.Battle;
import dev.warhost.sim.combat.Ledger;
import dev.warhost.sim.combat.Preview;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;

/**
 * A unit of a {@link TestBattle}. It reads the truth, and gives orders as its own seat, under fog. An order returns when
 * it is over, and one that is refused is an {@link IllegalStateException} with the reason. Of a dead unit only {@link
 * #isAlive} and {@link #health} can be asked.
 */
public final class TestUnit {
    private static final int NO_TARGET = 0;
    private static final int NO_ABILITY = -1;

    private final TestBattle owner;
    private final int placement;

    TestUnit(TestBattle owner, int placement) {
        this.owner = owner;
        this.placement = placement;
    }

    public boolean isAlive() {
        return battle().units().slotOf(id()) != Units.NOBODY;
    }

    public int health() {
        return isAlive() ? battle().units().health[slot()] : 0;
    }

    /** How many of a squad still stand, and 1 for any other unit. */
    public int members() {
        return battle().units().members(slot());
    }

    public int energy() {
        return battle().reserves().energy(slot());
    }

    public String team() {
        return scenario().teams().get(battle().units().team[slot()]).name();
    }

    public double x() {
        return Fixed.toCells(battle().units().x[slot()]);
    }

    public double y() {
        return Fixed.toCells(battle().units().y[slot()]);
    }

    /** 0 for a status that it lacks. */
    public int stacks(String status) {
        return battle().statuses().stacksOf(slot(), Arguments.status(scenario(), status));
    }

    public int get(UnitColumn column) {
        Ledger ledger = battle().ledger();
        return ledger.get(ledger.unitEntry(slot(), owner.indexOf(column)));
    }

    /** Gives it a status, as a game's backend can. That takes one tick. */
    public void afflict(String status) {
        int unit = battle().units().id[slot()];
        int index = Arguments.status(scenario(), status);
        owner.driver().command(commands -> commands.afflict(unit, index, 0));
    }

    /** To the centre of a cell. */
    public void moveTo(int cellX, int cellY) {
        owner.driver().order(slot(), Action.MOVE, centre(cellX, cellY), NO_TARGET, NO_ABILITY);
    }

    /** In real time it first goes into range, and waits for the cooldown. */
    public void use(String ability, TestUnit target) {
        owner.driver().order(slot(), Action.ABILITY, Point.NONE, target.id(), Arguments.ability(scenario(), ability));
    }

    public void use(String ability, int cellX, int cellY) {
        owner.driver()
                .order(slot(), Action.ABILITY, centre(cellX, cellY), NO_TARGET, Arguments.ability(scenario(), ability));
    }

    /** What its player would be shown for the target. It is an {@link IllegalStateException} if that is not struck. */
    public TestPreview preview(String ability, TestUnit target) {
        Preview preview = battle().preview(
                        owner.driver().seatOf(slot()),
                        id(),
                        Arguments.ability(scenario(), ability),
                        target.id(),
                        Point.NONE);
        if (preview.verdict() != Verdict.ACCEPTED) {
            throw new IllegalStateException("the preview is refused: " + Driver.words(preview.verdict()));
        }
        return preview.hits().stream()
                .filter(hit -> hit.id() == target.id())
                .findFirst()
                .map(hit -> new TestPreview(hit, scenario()))
                .orElseThrow(() -> new IllegalStateException("the ability would not strike its target"));
    }

    private long centre(int cellX, int cellY) {
        if (!scenario().terrain().contains(cellX, cellY)) {
            throw new IllegalArgumentException("the cell (" + cellX + ", " + cellY + ") is off the map");
        }
        return Point.ofCell(cellX, cellY);
    }

    private int id() {
        return owner.driver().idOf(placement);
    }

    private int slot() {
        if (!isAlive()) {
            throw new IllegalStateException("the unit is dead");
        }
        return battle().units().slotOf(id());
    }

    private Battle battle() {
        return owner.driver().battle();
    }

    private Scenario scenario() {
        return battle().scenario();
    }
}
