package dev.warhost.server.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.warhost.server.content.Library;
import dev.warhost.server.hosting.BattleHost;
import dev.warhost.server.hosting.BattleListener;
import dev.warhost.server.limits.BattleRefusedException;
import dev.warhost.server.limits.LimitSettings;
import dev.warhost.server.limits.Limiter;
import dev.warhost.server.plugins.Plugins;
import dev.warhost.server.recovery.RecoverySettings;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.storage.DataFolder;
import dev.warhost.server.storage.Retention;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Stores a battle and brings it back, in a folder that is then deleted. In a rolling upgrade the node that has just started
 * has the most headroom, and so gets the next one's battles; their players should not wait while it loads its classes.
 */
final class Rehearsal {
    private static final byte[] SCENARIO = "{\"scenario\": \"skirmish\"}".getBytes(UTF_8);
    private static final Duration LIMIT = Duration.ofSeconds(5);
    private static final Logger LOG = LoggerFactory.getLogger(Rehearsal.class);

    private Rehearsal() {}

    static void run() throws InterruptedException {
        try {
            Path folder = Files.createTempDirectory("warhost-rehearsal");
            try {
                perform(folder, host -> host.create(new Library(null).fromRequest(SCENARIO, false)));
                perform(folder, host -> {});
            } finally {
                delete(folder);
            }
        } catch (IOException | UncheckedIOException | BattleRefusedException e) {
            LOG.warn(
                    "The first battles that move here will pause for longer, as this node could not warm up: {}",
                    e.toString());
        }
    }

    private static void perform(Path folder, Consumer<BattleHost> act) throws IOException, InterruptedException {
        MeterRegistry unseen = new SimpleMeterRegistry();
        try (DataFolder data = DataFolder.open(folder, Retention.DEFAULT, unseen);
                BattleHost host = BattleHost.start(
                        1,
                        new Limiter(LimitSettings.DEFAULTS, unseen),
                        new Vault(data.archive(), RecoverySettings.DEFAULT, Plugins.NONE),
                        BattleListener.NOBODY,
                        unseen)) {
            act.accept(host);
            Waits.upTo(LIMIT, host.suspend());
        }
    }

    private static void delete(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        }
    }
}
