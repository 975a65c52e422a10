package dev.warhost.server.hosting;

import static java.util.Objects.requireNonNull;

import dev.warhost.server.content.BackendCommand;
import dev.warhost.server.hosting.BattleStatus.State;
import dev.warhost.server.hosting.Mailbox.Steer;
import dev.warhost.server.recording.Input;
import dev.warhost.sim.Battle;
import dev.warhost.sim.rules.Kind;
import dev.warhost.sim.rules.Placement;
import dev.warhost.sim.rules.Scenario;
import dev.warhost.sim.rules.Seat;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.state.SlotSet;
import dev.warhost.sim.units.Units;
import dev.warhost.sim.victory.Fate;
import dev.warhost.sim.victory.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Carries out the commands of a game's backend. They wait for the {@link Gate} as orders do, and go ahead of them. */
final class Backend {
    private final Battle battle;
    private final Seating seating;
    private final Gate gate;
    private final Bookkeeper bookkeeper;
    private final Receipts receipts;
    private final Deque<Steer> waiting = new ArrayDeque<>();
    private final Deque<Runnable> replies = new ArrayDeque<>();
    private @Nullable Outcome endBeforeStart;

    Backend(Battle battle, Seating seating, Gate gate, Bookkeeper bookkeeper, Receipts receipts) {
        this.battle = battle;
        this.seating = seating;
        this.gate = gate;
        this.bookkeeper = bookkeeper;
        this.receipts = receipts;
    }

    void receive(Steer steer, State state) {
        waiting.add(steer);
        serveWaiting(state);
    }

    boolean hasWaiting() {
        return !waiting.isEmpty();
    }

    void serveWaiting(State state) {
        while (!waiting.isEmpty() && (state != State.RUNNING || gate.isOpen())) {
            Steer steer = waiting.remove();
            try {
                Receipt receipt = receipts.once(steer.stamp(), () -> apply(steer.command(), state));
                CompletableFuture<?> safe = bookkeeper.promise();
                replies.add(() -> {
                    var unused = safe.thenRun(() -> steer.reply().complete(receipt));
                });
            } catch (CommandRefusal refusal) {
                replies.add(() -> steer.reply().completeExceptionally(refusal));
            }
        }
    }

    /** Called once the battle's status is published, so that a backend which asks next sees what it did. */
    void reply() {
        while (!replies.isEmpty()) {
            replies.remove().run();
        }
    }

    /** How the backend has ended a battle that was still waiting for its players. */
    @Nullable
    Outcome endBeforeStart() {
        return endBeforeStart;
    }

    private Receipt apply(BackendCommand command, State state) {
        if (state == State.FINISHED || endBeforeStart != null) {
            throw CommandRefusal.over();
        }
        boolean running = state == State.RUNNING;
        if (command instanceof BackendCommand.AddSeat add) {
            return addSeat(add.seat(), running);
        }
        if (command instanceof BackendCommand.End end) {
            return end(end, running);
        }
        if (!running) {
            throw CommandRefusal.conflict("the battle is still waiting for its players");
        }
        if (command instanceof BackendCommand.Door door) {
            return swing(door);
        }
        return command instanceof BackendCommand.Spawn spawn
                ? spawn(spawn.placements())
                : afflict((BackendCommand.Afflict) command);
    }

    private Receipt addSeat(Seat seat, boolean running) {
        if (seating.has(seat.id())) {
            throw CommandRefusal.conflict("there is already a seat called \"" + seat.id() + "\"");
        }
        if (!seating.hasRoomFor(seat)) {
            throw CommandRefusal.conflict("the battle has no room for another seat: the limit is " + Scenario.MAX_SEATS
                    + ", and fewer with long names");
        }
        if (running) {
            gate.pass(new Input.AddSeat(seat));
        } else {
            gate.passOnStart(new Input.AddSeat(seat));
        }
        return new Receipt(battle.tick(), List.of(), seating.name(seating.add(seat)));
    }

    private Receipt end(BackendCommand.End end, boolean running) {
        if (running) {
            gate.pass(new Input.End(end.winners(), end.reason()));
        } else {
            endBeforeStart = new Outcome(end.winners(), end.reason());
        }
        return new Receipt(battle.tick(), List.of(), null);
    }

    private Receipt spawn(List<Placement> placements) {
        requireNewRefs(placements);
        if (gate.pass(new Input.Spawn(placements)) != Verdict.ACCEPTED) {
            throw CommandRefusal.conflict(
                    "the team's side has no room for all of these units, so none was placed; a scenario's \"reserve\" is the spare room of each side");
        }
        // By identity, since an earlier spawn may have had equal placements.
        IdentityHashMap<Placement, List<Integer>> ids = new IdentityHashMap<>();
        placements.forEach(placement -> ids.put(placement, new ArrayList<>()));
        Units units = battle.units();
        living().filter(slot -> ids.containsKey(units.origin(slot)))
                .forEach(slot -> requireNonNull(ids.get(units.origin(slot))).add(units.id[slot]));
        return new Receipt(
                battle.tick(),
                placements.stream().map(ids::get).flatMap(List::stream).toList(),
                null);
    }

    /** The outcome lists units by ref, the dead too. */
    private void requireNewRefs(List<Placement> placements) {
        Set<String> refs = placements.stream()
                .flatMap(placement -> Stream.ofNullable(placement.ref()))
                .collect(Collectors.toSet());
        for (Fate fate : battle.fates()) {
            if (refs.contains(fate.origin().ref())) {
                throw CommandRefusal.conflict(
                        "another unit already has the ref \"" + fate.origin().ref() + "\"");
            }
        }
    }

    private Receipt afflict(BackendCommand.Afflict command) {
        Units units = battle.units();
        String ref = command.ref();
        int slot = living().filter(each -> ref == null
                        ? units.id[each] == command.unitId()
                        : ref.equals(units.origin(each).ref()))
                .findFirst()
                .orElseThrow(() -> CommandRefusal.conflict(
                        "no living unit has the " + (ref == null ? "id " + command.unitId() : "ref \"" + ref + "\"")));
        Kind kind = battle.scenario().kinds().get(units.kind[slot]);
        if (kind.traits().immunities().contains(command.status())) {
            throw CommandRefusal.conflict("the unit's kind, \"" + kind.name() + "\", is immune to \""
                    + battle.scenario().statuses().get(command.status()).name() + "\"");
        }
        if (gate.pass(new Input.Afflict(units.id[slot], command.status(), command.durationTicks()))
                != Verdict.ACCEPTED) {
            throw CommandRefusal.conflict("the unit already bears as many statuses as it can");
        }
        return new Receipt(battle.tick(), List.of(), null);
    }

    private Receipt swing(BackendCommand.Door door) {
        if (gate.pass(new Input.SwingDoor(door.cellX(), door.cellY(), door.swing())) != Verdict.ACCEPTED) {
            throw CommandRefusal.conflict("no door stands in cell (" + door.cellX() + ", " + door.cellY() + ")");
        }
        return new Receipt(battle.tick(), List.of(), null);
    }

    private IntStream living() {
        SlotSet alive = battle.units().alive;
        return IntStream.iterate(alive.first(), slot -> slot >= 0, alive::after);
    }
}
