package dev.warhost.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.warhost.server.recording.Entry;
import dev.warhost.server.recording.Input;
import dev.warhost.server.recording.Recording;
import dev.warhost.server.recording.RecordingWriter;
import dev.warhost.sim.Rules;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReplayCommandTest {
    private static final int MAGIC_BYTES = 8;

    @TempDir
    private Path folder;

    private Path scenario;
    private Path file;
    private Run recorded;

    private record Run(int status, String out, String err) {
        JsonNode json() {
            return JsonMapper.shared().readTree(out);
        }
    }

    @BeforeEach
    void record() throws IOException {
        Files.writeString(folder.resolve("yard.map"), "type octile\nheight 2\nwidth 9\nmap\n....@....\n.........\n");
        Files.writeString(folder.resolve("kinds.yaml"), """
                abilities: {jab: {range: 1.5, effects: [{damage: {min: 5, max: 15}}]}}
                kinds: {brawler: {health: 30, brain: hunt, abilities: [jab]}}
                """);
        scenario = Files.writeString(folder.resolve("duel.yaml"), """
                include: kinds.yaml
                map: {file: yard.map}
                teams:
                  - {name: red, units: [{kind: brawler, at: [0.5, 0.5], health: 300}]}
                  - {name: blue, units: [{kind: brawler, at: [8.5, 0.5]}]}
                """);
        file = folder.resolve("duel.recording");
        recorded = run("simulate", scenario, "--ticks", 900, "--seed", 4, "--record", file, "--json");
    }

    @Test
    void aRecordingNeedsNoneOfTheFilesThatItWasMadeFrom() throws IOException {
        assertThat(run("simulate", scenario, "--ticks", 900, "--seed", 4, "--json")
                        .json()
                        .get("hash"))
                .isEqualTo(recorded.json().get("hash"));
        for (String name : new String[] {"yard.map", "kinds.yaml", "duel.yaml"}) {
            Files.delete(folder.resolve(name));
        }

        Run verify = run("replay", "verify", file, "--json");
        JsonNode info = run("replay", "info", file, "--json").json();

        assertThat(verify.status()).isZero();
        assertThat(verify.json().get("agreedUntil")).isEqualTo(recorded.json().get("ticks"));
        assertThat(info.get("ticks")).isEqualTo(recorded.json().get("ticks"));
        assertThat(info.get("winners")).isEqualTo(recorded.json().get("winners"));
        assertThat(info.get("seed").asString()).isEqualTo("4");
    }

    @Test
    void aDivergenceFailsWithItsTick() throws IOException {
        rewrite(entry -> entry instanceof Entry.Command ? new Entry.Command(1, new Input.Resign(0)) : entry);

        Run verify = run("replay", "verify", file, "--json");

        assertThat(verify.status()).isOne();
        assertThat(verify.err()).contains("first differs at tick 1, in ");
        assertThat(verify.json().at("/divergence/tick").asInt()).isOne();
    }

    @Test
    void otherRulesAreNamedPlainlyAndTheFileIsStillDescribed() throws IOException {
        rewrite(entry -> entry instanceof Entry.Header was
                ? new Entry.Header("b", "Duel\u001B[2J", was.created(), "9.0", 99, was.seed(), 20, was.pluginRules())
                : entry);

        Run verify = run("replay", "verify", file);
        Run info = run("replay", "info", file);

        assertThat(verify.status()).isOne();
        assertThat(verify.err())
                .contains("under rules version 99, and this release has rules version " + Rules.VERSION)
                .contains("can still be watched");
        assertThat(info.status()).isZero();
        assertThat(info.out()).contains("version 99", "won by red", "Duel?[2J");
    }

    @Test
    void aTornTailIsMentionedAndDamageFails() throws IOException {
        byte[] bytes = Files.readAllBytes(file);
        Files.write(file, Arrays.copyOf(bytes, bytes.length - 3));
        Run torn = run("replay", "verify", file);
        bytes[bytes.length - 3] ^= 1;
        Files.write(file, bytes);

        assertThat(torn.status()).isZero();
        assertThat(torn.out()).contains("is cut short");
        assertThat(Stream.of(run("replay", "verify", file), run("replay", "info", file)))
                .allMatch(run -> run.status() == 1 && run.err().contains("is damaged: the record at byte"));
    }

    @Test
    void aMistakeNamesItsCause() {
        assertThat(run("replay", "info", folder.resolve("none")).err()).contains("none: no such file");
        assertThat(run("replay", "verify", scenario).err()).contains("is not a Warhost recording");
        assertThat(run("simulate", scenario, "--ticks", 1, "--record", folder.resolve("a/b"))
                        .err())
                .contains("its folder does not exist");
        assertThat(run("simulate", scenario, "--ticks", 1, "--record", scenario).err())
                .contains("is not a recording, so it is not replaced");
        assertThat(run("simulate", scenario, "--ticks", 1, "--record", file).status())
                .isZero();
        assertThat(run("simulate", scenario, "--ticks", 1, "--record-rate", 0).status())
                .isEqualTo(2);
        assertThat(run("replay").status()).isEqualTo(2);
    }

    private void rewrite(UnaryOperator<Entry> change) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(Files.readAllBytes(file), 0, MAGIC_BYTES);
        Recording.scan(() -> Files.newInputStream(file))
                .forEach(entry -> bytes.writeBytes(RecordingWriter.encode(change.apply(entry))));
        Files.write(file, bytes.toByteArray());
    }

    private static Run run(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(err))
                .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }
}
