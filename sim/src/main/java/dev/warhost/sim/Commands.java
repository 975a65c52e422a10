package dev.warhost.sim;

import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Swing;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.seats.Seats;
import java.util.List;

/** Everything that can be done to a battle from outside. It is to be had only at the start of a tick. */
public interface Commands {
    /** Gives a tick its commands. */
    interface Source {
        Source NONE = commands -> {};

        void issue(Commands commands);
    }

    /** In turn play an order is for one unit, and is carried out at once. */
    Verdict order(Order order);

    /** Also ends a seat's deployment. */
    Verdict endTurn(int seat);

    /** Ends a turn whose clock has run out, unless it is already over. */
    void timeOut(int turnId);

    /** From now on no turn waits for a seat. */
    void autoplay();

    void resign(int seat);

    /** Lets the computer play for a seat, or gives the seat back. */
    void standIn(int seat, boolean on);

    /** Returns false, having placed nobody, if a side has no room for all of its own. */
    boolean spawn(List<Placement> placements);

    /** With a duration of 0, the status lasts as long as it usually does. Returns whether the unit now has it. */
    boolean afflict(int unitId, int status, int durationTicks);

    /** Returns false if no door stands in that cell of the map. */
    boolean swingDoor(int cellX, int cellY, Swing swing);

    /** Returns its index, or {@link Seats#NONE} if there is no room or its id is taken. */
    int addSeat(Seat seat);

    /** Gives the battle its outcome. The tick still runs to its end. */
    void end(List<Integer> winners, String reason);
}
