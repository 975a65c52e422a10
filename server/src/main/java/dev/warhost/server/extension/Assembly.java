package dev.warhost.server.extension;

import dev.warhost.api.Brain;
import dev.warhost.api.Effect;
import dev.warhost.api.Status;
import dev.warhost.api.VictoryRule;
import dev.warhost.server.plugins.Offer;
import dev.warhost.server.plugins.Role;
import dev.warhost.sim.ai.BrainHook;
import dev.warhost.sim.combat.EffectHook;
import dev.warhost.sim.rules.Extensions;
import dev.warhost.sim.victory.VictoryHook;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gathers the rules that one scenario takes from plugins, and lays out the columns of the plugins that it uses. */
public final class Assembly {
    private final Map<Role, List<Extensions.Use>> uses = new EnumMap<>(Role.class);
    private final Map<String, Binding> firstOfPlugin = new HashMap<>();
    private final List<String> unitColumns = new ArrayList<>();
    private final List<String> teamColumns = new ArrayList<>();

    /** The rule is what the offer's factory made. It gets the next index of its role. */
    public void add(Offer offer, Object rule) {
        Binding first = firstOfPlugin.computeIfAbsent(offer.plugin(), unused -> makeRoom(offer));
        Binding binding = new Binding(offer, first.firstUnitColumn(), first.firstTeamColumn());
        usesOf(offer.role()).add(new Extensions.Use(offer.name(), hook(binding, rule)));
    }

    public Extensions extensions() {
        return new Extensions(
                usesOf(Role.EFFECT),
                usesOf(Role.STATUS),
                usesOf(Role.BRAIN),
                usesOf(Role.VICTORY),
                unitColumns,
                teamColumns);
    }

    private Binding makeRoom(Offer offer) {
        Binding binding = new Binding(offer, unitColumns.size(), teamColumns.size());
        offer.unitColumns().forEach(column -> unitColumns.add(offer.qualify(column.name())));
        offer.teamColumns().forEach(column -> teamColumns.add(offer.qualify(column.name())));
        return binding;
    }

    private List<Extensions.Use> usesOf(Role role) {
        return uses.computeIfAbsent(role, unused -> new ArrayList<>());
    }

    private static Object hook(Binding binding, Object rule) {
        return switch (binding.offer().role()) {
            case EFFECT -> (EffectHook) encounter -> HitCall.ask(binding, encounter, ((Effect) rule)::describe);
            case STATUS -> new StatusAdapter(binding, (Status) rule);
            case BRAIN ->
                (BrainHook) (world, combat, slot, number) ->
                        new MindCall(binding, world, combat, slot, number).ask((Brain) rule);
            case VICTORY ->
                (VictoryHook) (world, combat) -> new RulingCall(binding, world, combat).ask((VictoryRule) rule);
        };
    }
}
