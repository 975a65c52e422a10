package dev.warhost.server.content;

import static dev.warhost.server.content.Wording.quote;

import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Team;
import dev.warhost.sim.space.Ground;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;

/** A scenario's {@code teams}, with their sides and seats. */
final class Roster {
    /** Clients get all seats, teams and grounds in single messages, and no message may pass 16 KiB. */
    static final int MAX_BYTES = 14_000;

    private static final int BYTES_AROUND_ENTRY = 80;

    private final Node section;
    private final List<Fields> entries = new ArrayList<>();
    private final List<Team> teams = new ArrayList<>();
    private final List<Seat> seats = new ArrayList<>();
    private final Map<String, Integer> sideOfAlliance = new HashMap<>();
    private int sides;

    Roster(Node section) {
        this.section = section;
        for (Node team : section.items(Scenario.MAX_TEAMS)) {
            addTeam(team.fields(ScenarioFormat.TeamEntry.class));
        }
        if (teams.isEmpty()) {
            throw section.error("needs at least one team");
        }
        entries.forEach(this::refuseAllianceNamedAfterOutsider);
    }

    void requireOneMessage(List<Ground> grounds) {
        int bytes = messageBytes(grounds);
        if (bytes > MAX_BYTES) {
            throw section.error("the seats, teams and grounds take " + Wording.count(bytes)
                    + " bytes to describe to a client; the limit is " + Wording.count(MAX_BYTES)
                    + ", so use fewer or shorter names");
        }
    }

    List<Team> teams() {
        return teams;
    }

    int sides() {
        return sides;
    }

    List<Seat> seats() {
        return seats;
    }

    Fields entry(int team) {
        return entries.get(team);
    }

    List<Fields> entries() {
        return entries;
    }

    private void addTeam(Fields entry) {
        Node name = entry.required("name");
        if (teams.stream().anyMatch(team -> team.name().equals(name.text()))) {
            throw name.error("there is already a team called " + quote(name.text()));
        }
        int side = entry.optional("alliance")
                .map(alliance -> sideOfAlliance.computeIfAbsent(alliance.name(), unused -> sides++))
                .orElseGet(() -> sides++);
        if (!entry.has("seats")) {
            addSeat(name, teams.size());
        }
        for (Node seat : entry.items("seats", Scenario.MAX_SEATS)) {
            addSeat(seat.fields(ScenarioFormat.SeatEntry.class).required("id"), teams.size());
        }
        teams.add(new Team(name.name(), side));
        entries.add(entry);
    }

    private void addSeat(Node id, int team) {
        if (seats.stream().anyMatch(seat -> seat.id().equals(id.text()))) {
            throw id.error("there is already a seat called " + quote(id.text()));
        }
        if (seats.size() == Scenario.MAX_SEATS) {
            throw id.error("the battle has more than the limit of " + Scenario.MAX_SEATS + " seats");
        }
        seats.add(new Seat(id.name(), team));
    }

    /** {@code alliance: red} reads as "allied with red", and must not leave the two at war in silence. */
    private void refuseAllianceNamedAfterOutsider(Fields entry) {
        entry.optional("alliance").ifPresent(alliance -> {
            for (Team team : teams) {
                if (team.name().equals(alliance.text())
                        && sideOfAlliance.getOrDefault(team.name(), -1) != team.side()) {
                    throw alliance.error("the team " + quote(team.name())
                            + " is not in the alliance of that name; give every ally the same alliance");
                }
            }
        });
    }

    private int messageBytes(List<Ground> grounds) {
        int bytes = 0;
        for (Seat seat : seats) {
            bytes += jsonBytes(seat.id()) + jsonBytes(teams.get(seat.team()).name()) + BYTES_AROUND_ENTRY;
        }
        for (int team = 0; team < teams.size(); team++) {
            if (!hasSeat(team)) {
                bytes += jsonBytes(teams.get(team).name()) + BYTES_AROUND_ENTRY;
            }
        }
        for (Ground ground : grounds) {
            bytes += jsonBytes(ground.name()) + BYTES_AROUND_ENTRY;
        }
        return bytes;
    }

    private boolean hasSeat(int team) {
        return seats.stream().anyMatch(seat -> seat.team() == team);
    }

    private static int jsonBytes(String name) {
        return JsonMapper.shared().writeValueAsBytes(name).length;
    }
}
