package dev.warhost.server.extension;

import dev.warhost.api.Blow;
import dev.warhost.api.Status;
import dev.warhost.api.Unit;
import dev.warhost.api.View;
import dev.warhost.sim.combat.Encounter;
import dev.warhost.sim.combat.Proposal;
import dev.warhost.sim.combat.StatusHook;
import dev.warhost.sim.rules.Figures;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** A plugin's status, as the forecaster calls it. */
record StatusAdapter(Binding binding, Status rule) implements StatusHook {
    @Override
    public Proposal pulse(Encounter encounter, int stacks) {
        return HitCall.ask(binding, encounter, hit -> rule.pulse(hit, stacks));
    }

    @Override
    public int damageDealt(Encounter encounter, int stacks, int damage) {
        return adjusted(encounter, stacks, blow -> rule.damageDealt(blow, damage));
    }

    @Override
    public int damageTaken(Encounter encounter, int stacks, int damage) {
        return adjusted(encounter, stacks, blow -> rule.damageTaken(blow, damage));
    }

    /** A shield that takes off more than the blow has simply stops it. */
    private int adjusted(Encounter encounter, int stacks, ToIntFunction<Blow> question) {
        Call call = Call.about(binding, encounter);
        int damage = call.answer(() -> question.applyAsInt(new BlowCall(call, encounter, stacks)));
        return Math.max(0, Math.min(Figures.MAX_HEALTH, damage));
    }

    private record BlowCall(Call call, Encounter encounter, int stacks) implements Blow {
        @Override
        public View view() {
            return new SideView(call);
        }

        @Override
        public Optional<Unit> attacker() {
            return call.unitOrNobody(encounter.user());
        }

        @Override
        public Unit target() {
            return call.unit(encounter.target());
        }
    }
}
