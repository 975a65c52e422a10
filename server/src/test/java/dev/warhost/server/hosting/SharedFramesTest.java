package dev.warhost.server.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.protocol.message.ClientMessage.Camera;
import dev.warhost.protocol.message.Encoding;
import dev.warhost.protocol.message.ServerMessage;
import dev.warhost.protocol.wire.Parts;
import dev.warhost.server.content.Library;
import dev.warhost.server.replication.Briefing;
import dev.warhost.server.replication.Link;
import dev.warhost.server.replication.Replicator;
import dev.warhost.server.replication.Viewer;
import dev.warhost.sim.Battle;
import dev.warhost.sim.Commands;
import dev.warhost.sim.Phase;
import dev.warhost.sim.crew.Crew;
import dev.warhost.sim.rules.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.IntConsumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedFramesTest {
    private static final int CLIENTS = 24;

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4})
    void framesMadeOnSeveralThreadsAreThoseMadeOnOne(int seed) {
        Scenario scenario = new Library(null)
                .fromText(RandomBattles.tactics(seed, false), "{}")
                .scenario();

        assertThat(framesOf(new Battle(scenario, new Eager(new PooledCrew(3)))))
                .isEqualTo(framesOf(new Battle(scenario)))
                .allSatisfy(frames -> assertThat(frames).isNotEmpty());
    }

    private static List<List<Integer>> framesOf(Battle battle) {
        Random random = new Random(1);
        Replicator replicator = new Replicator(battle, new Briefing(battle.scenario()));
        List<List<Integer>> frames = new ArrayList<>();
        List<Viewer> viewers = new ArrayList<>();
        for (int client = 0; client < CLIENTS; client++) {
            Tape tape = new Tape(new ArrayList<>());
            int seat = client % 3 == 0 ? Viewer.SPECTATOR : 0;
            frames.add(tape.frames);
            viewers.add(replicator.add(seat, 0, Encoding.values()[client % 2], client % 7 == 0, camera(random), tape));
        }
        while (battle.tick() < 200) {
            viewers.get(random.nextInt(CLIENTS)).look(camera(random));
            battle.step(Commands.Source.NONE, Phase.Listener.NONE);
            replicator.publish(true);
        }
        return frames;
    }

    private static Camera camera(Random random) {
        return Camera.of(random.nextInt(RandomBattles.WIDTH), random.nextInt(RandomBattles.HEIGHT), 30, 20);
    }

    /** Splits every job, however small. */
    private record Eager(Crew crew) implements Crew {
        @Override
        public int hands() {
            return crew.hands();
        }

        @Override
        public int partsFor(long work, int worthAHand) {
            return hands();
        }

        @Override
        public void share(int parts, IntConsumer job) {
            crew.share(parts, job);
        }
    }

    /** Keeps a hash of each frame. */
    private record Tape(List<Integer> frames) implements Link {
        @Override
        public Flow flow() {
            return Flow.STREAMING;
        }

        @Override
        public boolean caughtUp() {
            return true;
        }

        @Override
        public void sendFrame(Parts frame, boolean reset) {
            frames.add(Arrays.hashCode(Arrays.copyOf(frame.bytes(), frame.end(frame.count() - 1))));
        }

        @Override
        public void send(byte[] text) {}

        @Override
        public void sendAfterPicture(byte[] text) {}

        @Override
        public void holdUntil(CompletableFuture<?> safe) {}

        @Override
        public void close(ServerMessage.Fault fault) {}

        @Override
        public Executor executor() {
            return Runnable::run;
        }

        @Override
        public void deliver() {}
    }
}
