package dev.warhost.server.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.hosting.RandomBattles;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recording.Verification.Result;
import dev.warhost.sim.Rules;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
    private static final String PARADE = """
            seed: 1
            victory: none
            map: {width: 32, height: 32}
            kinds: {walker: {speed: 2, brain: none}}
            teams: [{name: red, units: [{kind: walker, at: [16.5, 16.5], ref: walker}]}]
            """;

    @ParameterizedTest(name = "in turns: {0}")
    @ValueSource(booleans = {false, true})
    void aSecondRunAgreesAlsoBesideOtherBattles(boolean inTurns) throws IOException {
        Take take = new Take(RandomBattles.tactics(5, inTurns), RecorderSettings.DEFAULT).play(150, new Random(5));
        byte[] file = take.bytes();
        Take neighbour = new Take(RandomBattles.tactics(6, inTurns), Take.NO_FOOTAGE);
        Random random = new Random(6);
        Verification expected = new Verification(
                Result.VERIFIED,
                150,
                Take.only(Entry.Hashes.class, take.entries).size(),
                Take.only(Entry.Command.class, take.entries).size(),
                null,
                null);

        assertThat(expected.commands()).isGreaterThan(20);
        assertThat(Take.verify(file)).isEqualTo(expected);
        assertThat(Verifier.verify(Take.open(file), Plugins.NONE, tick -> neighbour.play(1, random)))
                .isEqualTo(expected);
    }

    @Test
    void anAlteredOrderIsDatedToItsTickAndSubsystem() throws IOException {
        Take take = new Take(PARADE, Take.NO_FOOTAGE).ticks(136);
        take.step(take.move("walker", 30, 16)).ticks(200);

        replaceCommand(take, 137, take.move("walker", 2, 16));

        Verification found = Take.verify(take.bytes());
        assertThat(found.result()).isEqualTo(Result.DIVERGED);
        assertThat(found.agreedUntil()).isEqualTo(100);
        assertThat(found.divergence().tick()).isEqualTo(137);
        assertThat(found.divergence().subsystems()).contains("units", "orders").doesNotContain("battle");
    }

    @Test
    void underAStreamOfOrdersTheTickIsStillNamedThoughItWasNotHashed() throws IOException {
        Take take = new Take(PARADE, Take.NO_FOOTAGE);
        IntStream.rangeClosed(1, 120).forEach(tick -> take.step(take.move("walker", 30, 16)));
        List<Integer> hashed = Take.only(Entry.Hashes.class, take.entries).stream()
                .map(Entry::tick)
                .toList();
        int between = hashed.get(hashed.size() - 2) + 3;

        replaceCommand(take, between, take.move("walker", 2, 16));

        Verification.Divergence found = Take.verify(take.bytes()).divergence();
        assertThat(hashed).doesNotContain(between);
        assertThat(found.tick()).isEqualTo(between);
        assertThat(found.subsystem()).isEqualTo("units");
        assertThat(found.hashedTick()).isEqualTo(hashed.get(hashed.size() - 1));
    }

    @Test
    void aSubsystemThatAloneDiffersIsNamed() throws IOException {
        Take take = new Take(PARADE, Take.NO_FOOTAGE).ticks(250);
        take.entries.replaceAll(entry -> {
            if (!(entry instanceof Entry.Hashes hashes) || hashes.tick() != 200) {
                return entry;
            }
            Map<String, Long> altered = new LinkedHashMap<>(hashes.subsystems());
            altered.compute("orders", (name, hash) -> hash + 1);
            return new Entry.Hashes(200, altered, hashes.since(), hashes.pulses());
        });

        assertThat(Take.verify(take.bytes()).divergence())
                .isEqualTo(new Verification.Divergence(200, "orders", 200, List.of("orders")));
    }

    @Test
    void whatRanUnderOtherRulesIsNotCalledADivergence() throws IOException {
        Take upgraded = new Take(PARADE, Take.NO_FOOTAGE).ticks(30).resume(Rules.VERSION + 1, true);
        Take restarted = new Take(PARADE, Take.NO_FOOTAGE).ticks(30).resume(Rules.VERSION, false);

        Verification found = Take.verify(upgraded.ticks(30).bytes());
        assertThat(found.result()).isEqualTo(Result.OTHER_RULES);
        assertThat(found.agreedUntil()).isEqualTo(30);
        assertThat(Take.verify(restarted.ticks(30).bytes()).agreedUntil()).isEqualTo(60);
    }

    @Test
    void whatComesBeforeATornTailIsVerified() throws IOException {
        byte[] file = new Take(PARADE, Take.NO_FOOTAGE).ticks(250).bytes();

        Verification found = Take.verify(Arrays.copyOf(file, file.length - 1));

        assertThat(found.result()).isEqualTo(Result.VERIFIED);
        assertThat(found.agreedUntil()).isEqualTo(200);
    }

    @Test
    void aRecordingWithNothingToCompareIsNotVerified() throws IOException {
        Take take = new Take(PARADE, Take.NO_FOOTAGE);
        take.entries.clear();

        assertThat(Take.verify(take.bytes()).result()).isEqualTo(Result.FAILED);
    }

    private static void replaceCommand(Take take, int tick, Input input) {
        take.entries.replaceAll(entry ->
                entry instanceof Entry.Command && entry.tick() == tick ? new Entry.Command(tick, input) : entry);
    }
}
