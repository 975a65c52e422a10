package dev.warhost.server.recording;

import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recording.Verification.Divergence;
import dev.warhost.server.recording.Verification.Result;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Rules;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays a recording's commands again, and compares the states with its hashes up to the first difference. */
public final class Verifier {
    private static final String PULSE_SUBSYSTEM = "units";

    private final Battle battle;
    private final Rerun rerun;
    private final Pulse pulse;
    private final IntConsumer progress;

    /** Since the last hashes. */
    private final Map<Integer, Integer> pulses = new HashMap<>();

    private int agreedUntil = -1;
    private int hashes;
    private int commands;
    private @Nullable Verification stopped;

    private Verifier(Battle battle, IntConsumer progress) {
        this.battle = battle;
        this.progress = progress;
        pulse = new Pulse(battle);
        rerun = new Rerun(battle, this::afterStep);
    }

    /**
     * A torn tail is no fault: what comes before it is verified. A scenario that cannot be read is a {@code
     * ContentException}.
     *
     * @param progress hears of each tick that is run
     */
    public static Verification verify(Recording recording, Plugins plugins, IntConsumer progress) throws IOException {
        if (recording.tail() == Recording.Tail.DAMAGED) {
            return new Verification(Result.DAMAGED, -1, 0, 0, null, recording.problem());
        }
        int rules = recording.header().rules();
        if (rules != Rules.VERSION) {
            return new Verification(Result.OTHER_RULES, -1, 0, 0, null, "was made " + under(rules));
        }
        Verifier verifier = new Verifier(new Battle(recording.plan(plugins).scenario()), progress);
        recording.forEachWhile(verifier::take);
        return verifier.conclude();
    }

    private static String under(int rules) {
        return "under rules version " + rules + ", and this release has rules version " + Rules.VERSION;
    }

    private Verification conclude() {
        if (stopped != null) {
            return stopped;
        }
        return hashes == 0 ? result(Result.FAILED, "holds no hashes") : result(Result.VERIFIED, null);
    }

    private boolean take(Entry entry) {
        try {
            if (entry instanceof Entry.Command command && battle.outcome() == null) {
                rerun.give(command);
                commands++;
            } else if (entry instanceof Entry.Hashes recorded) {
                rerun.runTo(recorded.tick());
                compare(recorded);
            } else if (entry instanceof Entry.Resumed resumed) {
                resume(resumed);
            }
        } catch (BadRecordingException e) {
            throw e;
        } catch (RuntimeException e) {
            stopped = result(Result.FAILED, "makes the simulation fail at tick " + battle.tick() + ": " + e);
        }
        return stopped == null;
    }

    private void resume(Entry.Resumed resumed) {
        if (resumed.rules() != Rules.VERSION) {
            stopped = result(Result.OTHER_RULES, "went on from tick " + resumed.tick() + " " + under(resumed.rules()));
        } else if (resumed.rebuilt()) {
            stopped = result(Result.OTHER_RULES, "went on from a checkpoint of other rules at tick " + resumed.tick());
        }
    }

    private void afterStep() {
        int beat = pulse.take();
        if (beat != Pulse.FLAT) {
            pulses.put(battle.tick(), beat);
        }
        progress.accept(battle.tick());
    }

    private void compare(Entry.Hashes recorded) {
        int tick = recorded.tick();
        if (tick < battle.tick()) {
            throw new BadRecordingException("has hashes for tick " + tick + " after records of tick " + battle.tick());
        }
        List<String> subsystems = differing(
                        recorded.subsystems(), SubsystemHashes.of(battle).bySubsystem())
                .toList();
        OptionalInt firstPulse = differing(recorded.pulses(), pulses)
                .mapToInt(Integer::intValue)
                .filter(each -> each > recorded.since())
                .min();
        pulses.clear();
        if (subsystems.isEmpty() && firstPulse.isEmpty()) {
            agreedUntil = tick;
            hashes++;
            return;
        }
        int first = firstPulse.orElse(tick);
        String subsystem = first < tick || subsystems.isEmpty() ? PULSE_SUBSYSTEM : subsystems.get(0);
        stopped = new Verification(
                Result.DIVERGED,
                agreedUntil,
                hashes,
                commands,
                new Divergence(first, subsystem, tick, subsystems),
                null);
    }

    private static <K, V> Stream<K> differing(Map<K, V> recorded, Map<K, V> found) {
        return Stream.concat(recorded.keySet().stream(), found.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(recorded.get(key), found.get(key)));
    }

    private Verification result(Result result, @Nullable String cause) {
        return new Verification(result, agreedUntil, hashes, commands, null, cause);
    }
}
