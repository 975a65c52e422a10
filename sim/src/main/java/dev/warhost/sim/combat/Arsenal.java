package dev.warhost.sim.combat;

import dev.warhost.sim.rules.Ability;
import dev.warhost.sim.rules.Effect;
import dev.warhost.sim.rules.Kind;
import java.util.List;
import java.util.stream.IntStream;

/** A kind's abilities, laid out for the tick. Within a kind, an ability is known by its position in the kind's list. */
public final class Arsenal {
    public static final int NONE = -1;

    private final int[] indexes;
    private final Ability[] abilities;
    private final int main;
    private final boolean mainForAll;
    private final boolean aids;
    private final boolean[] musters;

    Arsenal(Kind kind, List<Ability> all) {
        indexes = kind.abilities().stream().mapToInt(Integer::intValue).toArray();
        abilities = kind.abilities().stream().map(all::get).toArray(Ability[]::new);
        main = IntStream.range(0, abilities.length)
                .filter(this::isAttack)
                .findFirst()
                .orElse(NONE);
        mainForAll =
                main != NONE && at(main).minRange() == 0 && !at(main).targets().isSelective();
        musters = new boolean[abilities.length];
        for (int position = 0; position < musters.length; position++) {
            List<Effect> effects = at(position).effects();
            musters[position] = !effects.isEmpty()
                    && effects.stream()
                            .allMatch(effect ->
                                    effect instanceof Effect.Summon summon && summon.team() == Effect.OWN_TEAM);
        }
        aids = IntStream.range(0, abilities.length).anyMatch(this::isAid);
    }

    public int size() {
        return abilities.length;
    }

    public Ability at(int position) {
        return abilities[position];
    }

    /** The position of the ability whose range a unit closes to in an attack, or {@link #NONE} if it cannot attack. */
    public int main() {
        return main;
    }

    /** The position of one of the scenario's abilities, or {@link #NONE}. */
    public int positionOf(int index) {
        for (int position = 0; position < indexes.length; position++) {
            if (indexes[position] == index) {
                return position;
            }
        }
        return NONE;
    }

    /** Whether units use it on enemies without being told to. */
    public boolean isAttack(int position) {
        return abilities[position].automatic() && abilities[position].targets().enemies();
    }

    /** Whether units use it on their own side without being told to. */
    public boolean isAid(int position) {
        return abilities[position].automatic() && !abilities[position].targets().enemies();
    }

    /** Whether it does nothing but summon for its user's team. */
    boolean onlySummons(int position) {
        return musters[position];
    }

    public boolean hasAid() {
        return aids;
    }

    /** The scenario's index of the ability at a position. */
    public int indexAt(int position) {
        return indexes[position];
    }

    /** Whether its main attack suits any enemy, however close. */
    public boolean isMainForAll() {
        return mainForAll;
    }
}
