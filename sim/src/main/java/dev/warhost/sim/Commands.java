package dev.warhost.sim;

import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Verdict;
import java.util.List;

/** Everything that can be done to a battle from outside. It is to be had only at the start of a tick. */
public interface Commands {
    /** Gives a tick its commands. */
    interface Source {
        Source NONE = commands -> {};

        void issue(Commands commands);
    }

    Verdict order(Order order);

    void resign(int seat);

    /** Returns false, having placed nobody, if the battle has no room for them all. */
    boolean spawn(List<Placement> placements);
}
