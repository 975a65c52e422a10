package dev.warhost.server.hosting;

import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import java.util.Locale;
import java.util.stream.Collectors;

/** Puts an accepted input into words, with names for indexes and places in cells. */
record InputText(Battle battle) {
    String of(Input input) {
        if (input instanceof Input.Give give) {
            return order(give.order());
        }
        if (input instanceof Input.EndTurn end) {
            return seat(end.seat()) + " ends its turn";
        }
        if (input instanceof Input.TimeOut timeOut) {
            return "turn " + timeOut.turnId() + " runs out of time";
        }
        if (input instanceof Input.Resign resign) {
            return seat(resign.seat()) + " resigns";
        }
        if (input instanceof Input.StandIn standIn) {
            return seat(standIn.seat()) + (standIn.on() ? " is left to the computer" : " is taken back");
        }
        if (input instanceof Input.Autoplay) {
            return "no turn waits for a seat any more";
        }
        return "the backend " + command(input);
    }

    private String command(Input input) {
        if (input instanceof Input.Spawn spawn) {
            return "spawns " + spawn.placements().stream().map(this::placement).collect(Collectors.joining("; "));
        }
        if (input instanceof Input.Afflict afflict) {
            return "gives unit " + afflict.unitId() + " the status "
                    + battle.scenario().statuses().get(afflict.status()).name()
                    + (afflict.durationTicks() > 0 ? " for " + afflict.durationTicks() + " ticks" : "");
        }
        if (input instanceof Input.SwingDoor door) {
            return door.swing().name().toLowerCase(Locale.ROOT) + "s the door "
                    + place(Fixed.centre(door.cellX()), Fixed.centre(door.cellY()));
        }
        if (input instanceof Input.AddSeat add) {
            return "adds seat " + add.seat().id() + " to " + team(add.seat().team());
        }
        Input.End end = (Input.End) input;
        return "ends the battle: " + end.reason() + ", winners "
                + end.winners().stream().map(this::team).toList();
    }

    private String order(Order order) {
        String action = order.action().name().toLowerCase(Locale.ROOT).replace('_', '-');
        return seat(order.seat()) + (order.queued() ? " queues " : " orders ") + order.unitIds() + ": " + action
                + (order.ability() < 0
                        ? ""
                        : " "
                                + battle.scenario()
                                        .abilities()
                                        .get(order.ability())
                                        .name())
                + aim(order);
    }

    private static String aim(Order order) {
        if (order.aimsAtUnit()) {
            return ", target " + order.target();
        }
        return order.place() == Point.NONE ? "" : ", " + place(Point.x(order.place()), Point.y(order.place()));
    }

    private String placement(Placement placed) {
        String units = placed.where().count() + " "
                + battle.scenario().kinds().get(placed.kind()).name() + " for " + team(placed.team());
        if (placed.where() instanceof Placement.At at) {
            return units + ", " + place(at.x(), at.y());
        }
        Placement.Area area = (Placement.Area) placed.where();
        return units + ", area [" + area.cellX() + ", " + area.cellY() + ", " + area.width() + ", " + area.height()
                + "]";
    }

    private static String place(int x, int y) {
        return String.format(Locale.ROOT, "at [%.2f, %.2f]", Fixed.toCells(x), Fixed.toCells(y));
    }

    private String seat(int index) {
        return "seat " + battle.seats().get(index).id();
    }

    private String team(int index) {
        return battle.scenario().teams().get(index).name();
    }
}
