package dev.warhost.server.cli;

import dev.warhost.protocol.message.Encoding;
import dev.warhost.server.loadtest.Load;
import dev.warhost.server.loadtest.LoadReport;
import dev.warhost.server.loadtest.Loadtest;
import dev.warhost.server.loadtest.LoadtestException;
import dev.warhost.server.loadtest.Search;
import java.net.URI;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** Measures a running server from outside. */
@Command(
        name = "loadtest",
        description = {
            "Create a battle on a running server, watch it through real sockets with panning cameras, report how the"
                    + " server kept up, and delete the battle.",
            "Tick times come from /metrics, so they include any other battle on that server. In a cluster they are those of the nodes that have its battles."
        },
        sortOptions = false,
        footer = {
            "%nExample:",
            "  warhost loadtest --url http://127.0.0.1:8080 --api-key KEY --scenario skirmish --clients 100"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class LoadtestCommand implements Runnable {
    private static final int MAX_CLIENTS = Load.Size.MAX_CLIENTS;
    private static final int MAX_ORDERS = 20;
    private static final int MAX_SECONDS = 86_400;
    private static final Pattern CAMERA = Pattern.compile("([1-9]\\d{0,3})[xX]([1-9]\\d{0,3})");
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://[^?#]+");
    private static final Pattern HEADER_TEXT = Pattern.compile("\\p{Print}+");

    @Spec
    private CommandSpec command;

    @Option(names = "--url", required = true, paramLabel = "URL", description = "The server's http or https address.")
    private URI url;

    @Option(
            names = "--api-key",
            required = true,
            defaultValue = "${env:WARHOST_API_KEY}",
            paramLabel = "KEY",
            description = "The server's API key. Also WARHOST_API_KEY.")
    private String apiKey;

    @Option(
            names = "--scenario",
            required = true,
            paramLabel = "SCENARIO",
            description = "A file, which is sent with its map, or a name that the server knows.")
    private String scenario;

    @Option(
            names = "--clients",
            defaultValue = "10",
            paramLabel = "C",
            description = "Sockets for each battle (${DEFAULT-VALUE}).")
    private int clients;

    @Option(
            names = "--battles",
            defaultValue = "1",
            paramLabel = "B",
            description = "Of that scenario (${DEFAULT-VALUE}).")
    private int battles;

    @Option(
            names = "--decoding",
            paramLabel = "N",
            description = "Only so many clients decode frames. The rest just read them, which takes far less CPU.")
    private int decoding = MAX_CLIENTS;

    @Option(
            names = "--seconds",
            defaultValue = "30",
            paramLabel = "S",
            description = "How long to measure (${DEFAULT-VALUE}).")
    private int seconds;

    @Option(
            names = "--warmup",
            defaultValue = "5",
            paramLabel = "S",
            description = "Seconds between joining and measuring (${DEFAULT-VALUE}).")
    private int warmupSeconds;

    @Option(
            names = "--encoding",
            defaultValue = "binary",
            paramLabel = "binary|json",
            description = "Of frames (${DEFAULT-VALUE}).")
    private Encoding encoding;

    @Option(
            names = "--camera",
            defaultValue = "64x36",
            paramLabel = "WxH",
            description = "In cells (${DEFAULT-VALUE}).")
    private String camera;

    @Option(names = "--seats", description = "The first clients take the seats and see through fog. The rest spectate.")
    private boolean seats;

    @Option(
            names = "--orders",
            paramLabel = "RATE",
            description =
                    "Bots take the seats, and each gives up to so many orders a second. Their latency is reported.")
    private double orders;

    @Option(
            names = "--search",
            paramLabel = "clients|battles",
            description = "Repeat the test with more or fewer of these, to find the most that the server holds.")
    private Search.@Nullable Dimension search;

    @Mixin
    private Output output;

    @Override
    public void run() {
        Load load = load();
        try {
            if (search == null) {
                LoadReport report = test(load);
                output.print(report, report.describe());
            } else {
                Search.Findings findings = new Search(load, search, this::test).run();
                output.print(findings, findings.describe());
            }
        } catch (LoadtestException e) {
            throw new CommandFailure(e.getMessage(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CommandFailure("interrupted", e);
        }
    }

    private LoadReport test(Load load) throws LoadtestException, InterruptedException {
        try (Progress progress = new Progress(load.size().clients() + " clients", warmupSeconds + seconds)) {
            return new Loadtest(url, apiKey, load).run(progress::stepTo);
        }
    }

    private Load load() {
        Matcher size = CAMERA.matcher(camera);
        require(
                WEB_ADDRESS.matcher(url.toString()).matches() && url.getHost() != null,
                "--url must be an http or https address, such as http://127.0.0.1:8080");
        require(HEADER_TEXT.matcher(apiKey).matches(), "--api-key must be printable ASCII");
        require(clients >= 1 && clients <= MAX_CLIENTS, "--clients must be from 1 to " + MAX_CLIENTS);
        require(
                battles >= 1 && battles <= MAX_CLIENTS / clients,
                "--battles must be at least 1, and have at most " + MAX_CLIENTS + " clients in all");
        require(decoding >= 1, "--decoding must be at least 1");
        require(orders >= 0 && orders <= MAX_ORDERS, "--orders must be from 0 to " + MAX_ORDERS);
        require(seconds >= 1 && seconds <= MAX_SECONDS, "--seconds must be from 1 to " + MAX_SECONDS);
        require(warmupSeconds >= 0 && warmupSeconds <= MAX_SECONDS, "--warmup must be from 0 to " + MAX_SECONDS);
        require(size.matches(), "--camera must be a width and a height in cells, such as 64x36");
        int width = Integer.parseInt(size.group(1));
        int height = Integer.parseInt(size.group(2));
        var manner = new Load.Clients(seats || orders > 0, decoding, orders, encoding, width, height);
        return new Load(scenario, new Load.Size(battles, clients), manner, warmupSeconds, seconds);
    }

    private void require(boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(command.commandLine(), rule);
        }
    }
}
