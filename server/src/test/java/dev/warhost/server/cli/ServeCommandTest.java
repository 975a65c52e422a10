package dev.warhost.server.cli;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.warhost.server.access.BadTicketException;
import dev.warhost.server.access.Secrets;
import dev.warhost.server.access.Ticket;
import dev.warhost.server.access.Tickets;
import dev.warhost.server.net.HostStarter;
import dev.warhost.server.net.Server;
import dev.warhost.server.socket.FakeHost;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.slf4j.LoggerFactory;
import picocli.CommandLine;

@Timeout(60)
class ServeCommandTest {
    @TempDir
    Path data;

    private final Map<String, String> environment = new HashMap<>();
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final FakeHost host = new FakeHost();
    private int tickThreads;

    @BeforeEach
    void keepToOurOwnPortAndFolder() {
        environment.putAll(Map.of("WARHOST_PORT", "0", "WARHOST_DATA", data.toString()));
    }

    @Test
    void withNothingGivenItStartsTheDemoAndPrintsTheWayIn() throws Exception {
        assertThat(serve()).isZero();
        assertThat(host.battles()).hasSize(1);
        assertThat(out.toString())
                .contains("/#key=" + Files.readString(data.resolve("api-key")).strip(), "ws://127.0.0.1:", "Battle b1")
                .doesNotContain(Files.readString(data.resolve("ticket-secret")).strip());
        assertThat(printedTicket(new Secrets(data).ticketSecret())).isEqualTo(new Ticket("b1", "ann", "red", 0));
        assertThat(host.closed).isTrue();
    }

    @Test
    void givenSecretsAreUsedAsTheyAreAndNeitherPrintedNorKept() throws Exception {
        String secret = "$$ ${user.name} " + "s".repeat(32);
        environment.put("WARHOST_TICKET_SECRET", secret);
        serve("--api-key", "sesame", "--public-url", "https://play.example", "skirmish", "skirmish");
        assertThat(out.toString())
                .contains("wss://play.example/ws", "Battle b2")
                .doesNotContain("sesame", "#key");
        assertThat(printedTicket(secret).seat()).isEqualTo("ann");
        assertThat(data).isDirectoryNotContaining("glob:**{key,secret}");
    }

    @Test
    void theLinkPlaysTheFirstSeatOfTheFirstBattle() throws Exception {
        String secret = "s".repeat(32);
        serve("--api-key", "sesame", "--ticket-secret", secret, "skirmish", "skirmish");
        String ticket =
                out.toString().split("/#ticket=", 2)[1].lines().findFirst().orElseThrow();
        assertThat(new Tickets(secret, InstantSource.system()).verify(ticket))
                .isEqualTo(new Ticket("b1", "ann", "red", 0));
    }

    @Test
    void aSecondLinkWatchesTheFirstBattleAndHoldsNoKey() throws Exception {
        String secret = "s".repeat(32);
        serve("--ticket-secret", secret, "skirmish", "skirmish");
        String ticket = out.toString()
                .split("Watch +http\\S+/#ticket=", 2)[1]
                .lines()
                .findFirst()
                .orElseThrow();
        assertThat(new Tickets(secret, InstantSource.system()).verify(ticket))
                .isEqualTo(new Ticket("b1", null, null, 0));
        assertThat(out.toString()).containsSubsequence("Open", "Watch");
    }

    @Test
    void withNoBattleTheLinkOpensTheLobby() {
        serve("--no-demo");
        assertThat(out.toString()).containsPattern("/#key=\\w+\\R").doesNotContain("Watch");
    }

    @Test
    void aSecretOnTheCommandLineIsNotExpanded() throws Exception {
        String secret = "$$ ${user.name} " + "s".repeat(32);
        serve("--ticket-secret", secret);
        assertThat(printedTicket(secret).seat()).isEqualTo("ann");
    }

    @Test
    void anOptionWinsOverItsVariable() {
        environment.putAll(Map.of("WARHOST_TICK_THREADS", "many", "WARHOST_NO_DEMO", "true", "WARHOST_API_KEY", ""));
        serve("--tick-threads", "3", "--no-demo");
        assertThat(tickThreads).isEqualTo(3);
        assertThat(host.battles()).isEmpty();
    }

    @Test
    void aFractionIsAVariableToo() {
        environment.put("WARHOST_RECORD_FRAMES", "0.5");
        assertThat(serve()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "False, 1"})
    void aFlagIsAVariableToo(String value, int battles) {
        environment.put("WARHOST_NO_DEMO", value);
        serve();
        assertThat(host.battles()).hasSize(battles);
    }

    @ParameterizedTest
    @CsvSource({
        "WARHOST_PORT, http, WARHOST_PORT",
        "WARHOST_PORT, 65536, --port",
        "WARHOST_NO_DEMO, maybe, WARHOST_NO_DEMO",
        "WARHOST_TICK_THREADS, 0, --tick-threads",
        "WARHOST_MAX_CAMERA, 0, --max-camera",
        "WARHOST_RECORD_FRAMES, some, WARHOST_RECORD_FRAMES",
        "WARHOST_TRUSTED_PROXIES, proxy.example, --trusted-proxies",
        "WARHOST_PUBLIC_URL, example.com, --public-url"
    })
    void aFaultySettingIsWrongUsage(String variable, String value, String named) {
        environment.put(variable, value);
        assertThat(serve()).isEqualTo(2);
        assertThat(err.toString()).startsWith("Invalid value for " + named);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--database",
                "--database-password",
                "--cluster-host",
                "--cluster-port",
                "--cluster-tls-cert",
                "--cluster-tls-key",
                "--cluster-tls-ca"
            })
    void anOptionOfAClusterIsNotIgnoredWithoutSeeds(String option) {
        assertThat(serve(option, "1")).isEqualTo(2);
        assertThat(err.toString()).startsWith("--database and the --cluster- options need --cluster-seeds");
    }

    /** An empty value leaves the setting out. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CLUSTER_SEEDS    | 127.0.0.1                    | Invalid value for --cluster-seeds
            CLUSTER_SEEDS    | 127.0.0.1:1,                 | Invalid value for --cluster-seeds
            CLUSTER_PORT     | 65536                        | Invalid value for --cluster-host or --cluster-port
            CLUSTER_HOST     | 0.0.0.0                      | Invalid value for --cluster-host: other nodes cannot reach
            CLUSTER_TLS_CERT | node.pem                     | TLS between nodes needs
            CLUSTER_TLS_CA   | ca.pem                       | TLS between nodes needs
            DATABASE         |                              | A node of a cluster needs --database
            DATABASE         | postgres://ann:sesame@db/war | Invalid value for --database
            PUBLIC_URL       |                              | A node of a cluster needs --public-url
            API_KEY          |                              | A node of a cluster needs --api-key, the same on all nodes
            TICKET_SECRET    |                              | A node of a cluster needs --ticket-secret, the same on all
            """)
    void aNodeWithAFaultyOrMissingSettingIsWrongUsage(String setting, String value, String message) throws IOException {
        assertThat(serveAsNode(() -> environment.compute("WARHOST_" + setting, (name, usual) -> value)))
                .isEqualTo(2);
        assertThat(err.toString()).startsWith(message).doesNotContain("sesame");
        assertThat(data).isEmptyDirectory();
    }

    @Test
    void aNodeTakesNoScenario() throws IOException {
        assertThat(serveAsNode(() -> {}, "skirmish")).isEqualTo(2);
        assertThat(err.toString()).startsWith("A node of a cluster takes no scenario");
    }

    @Test
    void theLimitsAreOptionsOfTheWholeCommandLineToo() {
        CommandLine warhost = Main.commandLine().setErr(new PrintWriter(err, true));
        assertThat(warhost.execute("serve", "--max-battles", "0")).isEqualTo(2);
        assertThat(err.toString()).startsWith("Invalid value for --max-battles: 0 is not from 1 to");
    }

    @Test
    void aPortInUseIsOneLine() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            String port = "" + taken.getLocalPort();
            assertFails("cannot listen on 127.0.0.1:" + port + ": Address already in use", "--port", port);
        }
        assertThat(host.closed).isTrue();
    }

    @Test
    void aDataFolderThatCannotBeMadeIsOneLine() throws IOException {
        assertFails(
                "cannot create the data folder",
                "--data",
                Files.createFile(data.resolve("file")).toString());
    }

    @Test
    void aShortSecretIsOneLine() {
        assertFails("at least 32", "--ticket-secret", "short");
    }

    @Test
    void anUnknownScenarioIsOneLine() {
        assertFails("skirmish", "skirmsh");
    }

    @Test
    void aScenariosWarningIsLogged() throws Exception {
        Path file = Files.writeString(
                data.resolve("idle.yaml"),
                "{pacing: turns, map: {width: 2, height: 2}, kinds: {}, teams: [{name: red}], victory: none}");
        Logger logger = (Logger) LoggerFactory.getLogger(Server.class);
        ListAppender<ILoggingEvent> log = new ListAppender<>();
        log.start();
        logger.addAppender(log);
        try {
            serve(file.toString());
        } finally {
            logger.detachAppender(log);
        }
        assertThat(log.list)
                .anyMatch(event -> event.getFormattedMessage().contains("idle.yaml: no player of team \"red\""));
    }

    private void assertFails(String cause, String... args) {
        assertThat(serve(args)).isOne();
        assertThat(err.toString()).hasLineCount(1).contains(cause);
    }

    private Ticket printedTicket(String secret) throws BadTicketException {
        String row = out.toString()
                .lines()
                .filter(line -> line.startsWith("  ann "))
                .findFirst()
                .orElseThrow();
        return new Tickets(secret, InstantSource.system())
                .verify(row.substring("  ann ".length()).strip());
    }

    /** Its seed and its database are a port of this test's, on which nothing listens. */
    private int serveAsNode(Runnable change, String... args) throws IOException {
        try (Socket deaf = new Socket()) {
            deaf.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String address = "127.0.0.1:" + deaf.getLocalPort();
            environment.putAll(Map.of(
                    "WARHOST_CLUSTER_SEEDS",
                    address,
                    "WARHOST_CLUSTER_PORT",
                    "" + deaf.getLocalPort(),
                    "WARHOST_DATABASE",
                    "jdbc:postgresql://" + address + "/war?password=sesame",
                    "WARHOST_PUBLIC_URL",
                    "http://" + address,
                    "WARHOST_API_KEY",
                    "key",
                    "WARHOST_TICKET_SECRET",
                    "s".repeat(32)));
            change.run();
            return serve(args);
        }
    }

    /** Stops the server as soon as it has printed its greeting. */
    private int serve(String... args) {
        HostStarter<FakeHost> starter = (threads, limiter, vault, listener, registry) -> {
            tickThreads = threads;
            return host;
        };
        PrintWriter interrupting = new PrintWriter(out) {
            @Override
            public void flush() {
                Thread.currentThread().interrupt();
            }
        };
        try {
            return new CommandLine(new ServeCommand(starter, environment))
                    .setExecutionExceptionHandler(Main.commandLine().getExecutionExceptionHandler())
                    .setOut(interrupting)
                    .setErr(new PrintWriter(err, true))
                    .execute(args);
        } finally {
            Thread.interrupted();
        }
    }
}
