package dev.warhost.sim.turns;

import dev.warhost.sim.units.Units;
import java.util.List;

/**
 * The turn that is being played.
 *
 * @param id rises with every turn
 * @param round counts from 1, and is 0 in deployment
 * @param team {@link #NO_TEAM} in deployment
 * @param unit under initiative a slot, and otherwise {@link Units#NOBODY}
 * @param waitingFor the seats that have yet to end it; with none it is the brains', and ends by itself
 */
public record Turn(int id, int round, int team, int unit, List<Integer> waitingFor) {
    public static final int NO_TEAM = -1;

    public boolean isDeployment() {
        return round == 0;
    }
}
