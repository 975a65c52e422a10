package dev.warhost.server.extension;

import dev.warhost.api.Hit;
import dev.warhost.api.Team;
import dev.warhost.api.TeamColumn;
import dev.warhost.api.Unit;
import dev.warhost.api.UnitColumn;
import dev.warhost.api.View;
import dev.warhost.sim.combat.Encounter;
import dev.warhost.sim.combat.Proposal;
import dev.warhost.sim.rules.Amount;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Figures;
import dev.warhost.sim.rules.Prowess;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes a plugin's verbs down as built-in effects, which the forecaster then treats like any in the scenario. */
final class HitCall implements Hit {
    static final int MAX_VERBS = 16;

    /** As for a duration in a scenario. */
    private static final int MAX_STATUS_SECONDS = 24 * 60 * 60;

    private final Call call;
    private final Encounter encounter;
    private final List<Effect> effects = new ArrayList<>();

    private HitCall(Binding binding, Encounter encounter) {
        this.encounter = encounter;
        call = Call.about(binding, encounter);
    }

    static Proposal ask(Binding binding, Encounter encounter, Consumer<Hit> rule) {
        HitCall hit = new HitCall(binding, encounter);
        return hit.call.answer(() -> {
            rule.accept(hit);
            return new Proposal(hit.effects, hit.call.writes());
        });
    }

    @Override
    public View view() {
        return new SideView(call);
    }

    @Override
    public Optional<Unit> user() {
        return call.unitOrNobody(encounter.user());
    }

    @Override
    public Unit target() {
        return call.unit(encounter.target());
    }

    @Override
    public void damage(int min, int max) {
        state(new Effect.Damage(amount(min, max), false));
    }

    @Override
    public void pierce(int min, int max) {
        state(new Effect.Damage(amount(min, max), true));
    }

    @Override
    public void heal(int min, int max) {
        state(new Effect.Heal(amount(min, max)));
    }

    @Override
    public void energize(int amount) {
        state(new Effect.Energize(Arguments.within("energy", amount, -Prowess.MAX_ENERGY, Prowess.MAX_ENERGY)));
    }

    @Override
    public void afflict(String status) {
        state(new Effect.Afflict(Arguments.status(call.scenario(), status), 0));
    }

    @Override
    public void afflict(String status, int ticks) {
        int longest = MAX_STATUS_SECONDS * call.scenario().tickRate();
        state(new Effect.Afflict(
                Arguments.status(call.scenario(), status), Arguments.within("ticks", ticks, 1, longest)));
    }

    @Override
    public void cure(String status) {
        state(new Effect.Cure(Arguments.status(call.scenario(), status)));
    }

    @Override
    public void push(int cells) {
        state(new Effect.Push(Arguments.within("a push", cells, -Effect.Push.MAX_CELLS, Effect.Push.MAX_CELLS)));
    }

    @Override
    public void set(Unit unit, UnitColumn column, int value) {
        write(call.entry(unit, column), value, false);
    }

    @Override
    public void add(Unit unit, UnitColumn column, int amount) {
        write(call.entry(unit, column), amount, true);
    }

    @Override
    public void set(Team team, TeamColumn column, int value) {
        write(call.entry(team, column), value, false);
    }

    @Override
    public void add(Team team, TeamColumn column, int amount) {
        write(call.entry(team, column), amount, true);
    }

    private void state(Effect effect) {
        requireRoom();
        effects.add(effect);
    }

    private void write(int entry, int value, boolean adds) {
        requireRoom();
        call.write(entry, value, adds);
    }

    private void requireRoom() {
        call.requireOpen();
        if (effects.size() + call.writes().size() == MAX_VERBS) {
            throw new IllegalStateException("a hit takes at most " + MAX_VERBS + " verbs");
        }
    }

    private static Amount amount(int min, int max) {
        Arguments.within("min", min, 0, Figures.MAX_HEALTH);
        return new Amount(min, Arguments.within("max", max, min, Figures.MAX_HEALTH), List.of());
    }
}
