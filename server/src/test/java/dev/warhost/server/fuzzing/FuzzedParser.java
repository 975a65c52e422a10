package dev.warhost.server.fuzzing;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * A parser that no bytes may crash. With {@code JAZZER_FUZZ=1}, Jazzer runs on it for ten minutes and saves what it finds
 * among the test resources. Every build reads the seeds and those findings without Jazzer, whose agent would slow all other
 * tests in the JVM.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class FuzzedParser {
    /** Valid inputs, for the fuzzer to start from. */
    protected abstract List<byte[]> seeds() throws IOException;

    /** Throws only what is a fault in the parser: a proper refusal is caught. */
    protected abstract void read(byte[] input) throws IOException;

    @TestFactory
    Stream<DynamicTest> seedsAndFindingsAreReadOrRefused() throws IOException {
        Stream<DynamicTest> seeds = seeds().stream().map(seed -> DynamicTest.dynamicTest("a seed", () -> read(seed)));
        return Stream.concat(
                seeds,
                findings().stream()
                        .map(file -> DynamicTest.dynamicTest(
                                file.getFileName().toString(), () -> read(Files.readAllBytes(file)))));
    }

    @EnabledIfEnvironmentVariable(named = "JAZZER_FUZZ", matches = "1")
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10m")
    void fuzz(byte[] input) throws IOException {
        read(input);
    }

    private List<Path> findings() throws IOException {
        Path folder = Path.of("src/test/resources", getClass().getName().replace('.', '/') + "Inputs", "fuzz");
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }
}
