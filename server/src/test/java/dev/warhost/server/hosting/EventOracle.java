package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.Frame;
import dev.warhost.protocol.message.ServerMessage.Rectangle;
import dev.warhost.sim.Battle;
import dev.warhost.sim.events.Cause;
import dev.warhost.sim.events.Events;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The {@link Oracle}'s check of one tick's events. */
final class EventOracle {
    private final Battle battle;
    private final Units units;
    private final Events events;
    private final Witness witness;
    private final Set<String> verified;

    /** The places are cells: one for most events, and a stretch of a path. */
    private record Told(String type, Integer subject, Integer other, List<?> figures, List<String> places) {}

    EventOracle(Battle battle, Witness witness, Set<String> verified) {
        this.battle = battle;
        this.witness = witness;
        this.verified = verified;
        units = battle.units();
        events = battle.events();
    }

    void check(List<Frame.Event> received, Rectangle chunks) {
        Predicate<Long> inView = point -> battle.turns() != null || Oracle.isIn(chunks, point);
        List<Told> expected = new ArrayList<>();
        for (int event = 0; event < events.count(); event++) {
            if (events.type(event) == Events.Type.MOVED || events.type(event) == Events.Type.PUSHED) {
                expectPath(event, inView, expected);
            } else {
                expect(event, inView, expected);
            }
        }
        assertThat(received.stream().map(EventOracle::asTold).toList()).isEqualTo(expected);
        expected.forEach(told -> verified.add(told.type));
    }

    private void expect(int event, Predicate<Long> inView, List<Told> expected) {
        int subject = events.subject(event);
        int other = events.other(event);
        long place = events.place(event) == Point.NONE ? units.position(subject) : events.place(event);
        boolean reportsToASeat = witness.seat >= 0
                && (events.type(event) == Events.Type.ORDER_DONE || events.type(event) == Events.Type.UNREACHABLE);
        boolean due = reportsToASeat ? events.seat(event) == witness.seat : inView.test(place);
        if (due && witness.saw(subject, events.place(event))) {
            boolean otherShows = other != Units.NOBODY && witness.saw(other, events.otherPlace(event));
            if (other != Units.NOBODY && !otherShows) {
                verified.add("id withheld");
            }
            expected.add(new Told(
                    events.type(event).name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    units.id[subject],
                    otherShows ? units.id[other] : null,
                    figures(event),
                    List.of(cell(place))));
        }
    }

    private List<?> figures(int event) {
        Scenario scenario = battle.scenario();
        return switch (events.type(event)) {
            case ABILITY ->
                List.of(scenario.abilities().get(events.ability(event)).name());
            case HIT ->
                given(
                        events.amount(event),
                        events.healthLeft(event),
                        events.cause(event) == Cause.ABILITY
                                ? null
                                : events.cause(event).name().toLowerCase(Locale.ROOT));
            case HEALED -> List.of(events.amount(event), events.healthLeft(event));
            case STATUS ->
                given(
                        scenario.statuses().get(events.status(event)).name(),
                        events.stacks(event),
                        events.stacks(event) == 0 ? null : witness.until(events.until(event)));
            case CONVERTED -> List.of(scenario.teams().get(events.team(event)).name());
            case ORDER_DONE, UNREACHABLE -> List.of(events.seq(event));
            default -> List.of();
        };
    }

    private void expectPath(int event, Predicate<Long> inView, List<Told> expected) {
        int unit = events.subject(event);
        List<?> figures = given(
                battle.scenario().kinds().get(units.kind[unit]).name(),
                battle.scenario().teams().get(units.team[unit]).name(),
                events.type(event) == Events.Type.PUSHED ? true : null);
        List<Long> stretch = new ArrayList<>();
        for (int i = 0; i <= events.pathLength(event); i++) {
            if (i < events.pathLength(event) && witness.saw(unit, events.pathPoint(event, i))) {
                stretch.add(events.pathPoint(event, i));
            } else if (!stretch.isEmpty()) {
                if (inView.test(stretch.get(stretch.size() - 1))) {
                    List<String> cells = stretch.stream().map(EventOracle::cell).toList();
                    expected.add(new Told("moved", units.id[unit], null, figures, cells));
                    verified.add(stretch.size() < events.pathLength(event) ? "path cut" : "path whole");
                }
                stretch.clear();
            }
        }
    }

    private static Told asTold(Frame.Event event) {
        List<Object> ids = given(event.unit(), event.target(), event.source(), event.killer());
        return new Told(
                event.type(),
                (Integer) ids.get(0),
                ids.size() > 1 ? (Integer) ids.get(1) : null,
                given(
                        event.ability(),
                        event.damage(),
                        event.amount(),
                        event.health(),
                        event.cause(),
                        event.status(),
                        event.stacks(),
                        event.until(),
                        event.kind(),
                        event.team(),
                        event.forced(),
                        event.seq()),
                event.path() == null
                        ? List.of(cell(event.x(), event.y()))
                        : event.path().stream()
                                .map(place -> cell(place.x(), place.y()))
                                .toList());
    }

    private static List<Object> given(Object... values) {
        return Stream.of(values).filter(Objects::nonNull).toList();
    }

    private static String cell(long point) {
        return cell(Fixed.toCells(Point.x(point)), Fixed.toCells(Point.y(point)));
    }

    private static String cell(double x, double y) {
        return (int) x + "," + (int) y;
    }
}
