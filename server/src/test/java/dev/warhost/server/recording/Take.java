package dev.warhost.server.recording;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.server.content.BattlePlan;
import dev.warhost.server.content.Library;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Phase;
import dev.warhost.sim.orders.Action;
import dev.warhost.sim.orders.Order;
import dev.warhost.sim.rules.Verdict;
import dev.warhost.sim.space.Fixed;
import dev.warhost.sim.space.Point;
import dev.warhost.sim.units.Units;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A battle that is recorded into memory, as a host would record it. */
final class Take {
    static final RecorderSettings NO_FOOTAGE = new RecorderSettings(0, 1);

    final Battle battle;

    /** All after the header and the scenario. A test may alter them. */
    final List<Entry> entries = new ArrayList<>();

    Recorder recorder;
    private final BattlePlan plan;
    private final RecorderSettings settings;

    Take(String yaml, RecorderSettings settings) {
        this(new Library(null).fromRequest(yaml.getBytes(UTF_8), true), settings);
    }

    Take(BattlePlan plan, RecorderSettings settings) {
        this.plan = plan;
        this.settings = settings;
        battle = new Battle(plan.scenario());
        recorder = new Recorder("take", battle, settings, entries::add);
    }

    static Recording open(byte[] file) throws IOException {
        return Recording.scan(() -> new ByteArrayInputStream(file));
    }

    static List<Entry> entriesOf(byte[] file) throws IOException {
        List<Entry> entries = new ArrayList<>();
        open(file).forEach(entries::add);
        return entries;
    }

    static Verification verify(byte[] file) throws IOException {
        return Verifier.verify(open(file), Plugins.NONE, tick -> {});
    }

    static <E extends Entry> List<E> only(Class<E> type, List<Entry> entries) {
        return entries.stream().filter(type::isInstance).map(type::cast).toList();
    }

    /** One tick. Only the inputs that are accepted are recorded. */
    Take step(Input... inputs) {
        int before = entries.size();
        battle.step(
                commands -> {
                    for (Input input : inputs) {
                        if (input.applyTo(commands) == Verdict.ACCEPTED) {
                            entries.add(new Entry.Command(battle.tick(), input));
                        }
                    }
                },
                Phase.Listener.NONE);
        recorder.afterTick(entries.size() > before);
        return this;
    }

    Take ticks(int count) {
        for (int i = 0; i < count && battle.outcome() == null; i++) {
            if (battle.isWaiting()) {
                battle.skip(1);
            } else {
                step();
            }
        }
        return this;
    }

    /** So many ticks, most of them with an order that has a fair chance of being accepted. */
    Take play(int ticks, Random random) {
        for (int i = 0; i < ticks && battle.outcome() == null; i++) {
            if (random.nextInt(4) == 0) {
                ticks(1);
            } else {
                step(randomInput(random));
            }
        }
        return this;
    }

    /** As a server does that has been stopped and started. */
    Take resume(int rules, boolean rebuilt) {
        recorder.pause();
        entries.add(new Entry.Resumed(battle.tick(), rules, rebuilt));
        recorder = new Recorder("take", battle, settings, entries::add);
        return this;
    }

    Input move(String ref, int cellX, int cellY) {
        int slot = slotOf(ref);
        long place = Point.of(cellX * Fixed.CELL + Fixed.HALF, cellY * Fixed.CELL + Fixed.HALF);
        return order(slot, Action.MOVE, place, -1);
    }

    int slotOf(String ref) {
        return IntStream.of(living())
                .filter(slot -> ref.equals(battle.units().origin(slot).ref()))
                .findFirst()
                .orElseThrow();
    }

    int[] living() {
        Units units = battle.units();
        return IntStream.range(0, units.capacity()).filter(units.alive::has).toArray();
    }

    /** The file, complete up to this tick. */
    byte[] bytes() {
        recorder.pause();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(RecordingWriter.opening("take", plan, Instant.parse("2026-01-01T00:00:00Z")));
        entries.forEach(entry -> file.writeBytes(RecordingWriter.encode(entry)));
        return file.toByteArray();
    }

    private Input randomInput(Random random) {
        Units units = battle.units();
        int[] living = battle.turns() == null
                ? living()
                : IntStream.of(living())
                        .filter(slot ->
                                units.team[slot] == battle.turns().current().team())
                        .toArray();
        if (living.length == 0 || (battle.turns() != null && random.nextInt(8) == 0)) {
            return new Input.EndTurn(random.nextInt(battle.scenario().seats().size()));
        }
        int slot = living[random.nextInt(living.length)];
        if (battle.turns() != null && battle.turns().current().unit() != Units.NOBODY) {
            slot = battle.turns().current().unit();
        }
        int reach = 8 * Fixed.CELL;
        long place = Point.of(
                Math.abs(units.x[slot] + random.nextInt(2 * reach) - reach),
                Math.abs(units.y[slot] + random.nextInt(2 * reach) - reach));
        List<Integer> abilities =
                battle.scenario().kinds().get(units.kind[slot]).abilities();
        return abilities.size() > 1 && random.nextInt(4) > 0
                ? order(slot, Action.ABILITY, place, abilities.get(random.nextInt(abilities.size())))
                : order(slot, random.nextBoolean() ? Action.MOVE : Action.ATTACK_MOVE, place, -1);
    }

    private Input order(int slot, Action action, long place, int ability) {
        Units units = battle.units();
        int seat = IntStream.range(0, battle.scenario().seats().size())
                .filter(each -> battle.scenario().seats().get(each).team() == units.team[slot])
                .findFirst()
                .orElse(0);
        return new Input.Give(
                new Order(seat, battle.tick() + 1L, List.of(units.id[slot]), action, place, 0, ability, false));
    }
}
