package dev.warhost.server.hosting;

import dev.warhost.sim.crew.Crew;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** The calling thread, and the JDK's common pool. The caller takes back a part that no other thread has begun. */
public record PooledCrew(int hands) implements Crew {
    public static final Crew ALL_CORES = new PooledCrew(Runtime.getRuntime().availableProcessors());

    @Override
    public void share(int parts, IntConsumer job) {
        if (parts == 1) {
            job.accept(0);
        } else {
            IntStream.range(0, parts).parallel().forEach(job);
        }
    }
}
