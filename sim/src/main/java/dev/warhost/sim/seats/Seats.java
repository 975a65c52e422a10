package dev.warhost.sim.seats;

import static java.util.Objects.requireNonNull;

import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.state.Columns;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.state.StateSink;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A battle's seats: the scenario's, and then those added since. */
public final class Seats {
    public static final int NONE = -1;

    private final List<Team> teams;
    private final List<Seat> seats;
    private final Columns columns = new Columns(Math.max(Scenario.MAX_SEATS, Scenario.MAX_TEAMS));
    private final SlotSet resigned = columns.set("resigned");
    private final SlotSet resignedTeams = columns.set("resignedTeams");
    private final SlotSet standIns = columns.set("standIns");

    public Seats(Scenario scenario) {
        teams = scenario.teams();
        seats = new ArrayList<>(scenario.seats());
    }

    public int count() {
        return seats.size();
    }

    public Seat get(int seat) {
        return seats.get(seat);
    }

    public int side(int seat) {
        return teams.get(get(seat).team()).side();
    }

    /** Whether a team has any. */
    public boolean areForTeam(int team) {
        for (int seat = 0; seat < count(); seat++) {
            if (get(seat).team() == team) {
                return true;
            }
        }
        return false;
    }

    public boolean hasResigned(int seat) {
        return resigned.has(seat);
    }

    /** Whether all its seats have resigned. A seat added after that does not bring it back. */
    public boolean hasTeamResigned(int team) {
        return resignedTeams.has(team);
    }

    /** Whether the computer plays for it just now. */
    public boolean hasStandIn(int seat) {
        return standIns.has(seat);
    }

    public void setStandIn(int seat, boolean on) {
        standIns.set(seat, on);
    }

    /** Whether a unit is left to a stand-in, since no player who commands it remains. */
    public boolean areStandInsFor(int team, int owner) {
        boolean any = false;
        for (int seat = 0; standIns.first() >= 0 && seat < count(); seat++) {
            if (!hasResigned(seat) && commands(seat, team, owner)) {
                if (!hasStandIn(seat)) {
                    return false;
                }
                any = true;
            }
        }
        return any;
    }

    /** The units of a seat that has resigned pass to the rest of its team. */
    public boolean commands(int seat, int team, int owner) {
        return get(seat).team() == team && (owner == seat || owner == Placement.ANY_SEAT || hasResigned(owner));
    }

    /** Returns its index, or {@link #NONE} if there is no room or its id is taken. */
    public int add(Seat seat) {
        if (count() == Scenario.MAX_SEATS
                || seats.stream().anyMatch(each -> each.id().equals(seat.id()))) {
            return NONE;
        }
        resigned.set(count(), hasTeamResigned(seat.team()));
        seats.add(seat);
        return count() - 1;
    }

    public void resign(int seat) {
        resigned.add(seat);
        int team = get(seat).team();
        resignedTeams.set(team, IntStream.range(0, count()).allMatch(i -> get(i).team() != team || hasResigned(i)));
    }

    public void traverse(StateSink sink) {
        sink.section("seats");
        int[] teamOfSeat =
                sink.intList("teams", seats.stream().mapToInt(Seat::team).toArray());
        for (int seat = 0; seat < teamOfSeat.length; seat++) {
            String id = sink.text("id." + seat, seat < count() ? get(seat).id() : null);
            if (seat == count()) {
                seats.add(new Seat(requireNonNull(id), teamOfSeat[seat]));
            }
        }
        columns.traverse(sink);
    }
}
