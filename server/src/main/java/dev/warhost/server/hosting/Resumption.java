package dev.warhost.server.hosting;

import dev.warhost.server.recovery.OpenBattle;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.storage.DamageException;
import dev.warhost.server.storage.StoreAwayException;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A stored battle, read as the server starts or takes it over.
 *
 * @param open null for one that is over, or that can stay out of memory
 */
record Resumption(Summary summary, @Nullable OpenBattle open) {
    private static final Logger LOG = LoggerFactory.getLogger(Resumption.class);

    /** Oldest first. A battle that cannot be read is logged and left out; if the store was away, that is told instead. */
    static List<Resumption> readAll(
            Vault vault, Collection<String> ids, Executor readers, Consumer<StoreAwayException> onAway) {
        List<CompletableFuture<Optional<Resumption>>> readings = ids.stream()
                .map(id -> CompletableFuture.supplyAsync(() -> tryToRead(vault, id, onAway), readers))
                .toList();
        return readings.stream()
                .flatMap(reading -> reading.join().stream())
                .sorted(Comparator.comparingLong(each -> each.summary().label().createdAt()))
                .toList();
    }

    void applyTo(HostedBattle battle) {
        if (open == null) {
            battle.resume(summary.idle());
        } else {
            battle.begin(open);
        }
    }

    private static Optional<Resumption> tryToRead(Vault vault, String id, Consumer<StoreAwayException> onAway) {
        try {
            return Optional.of(read(vault, id));
        } catch (DamageException setAside) {
            return Optional.empty();
        } catch (StoreAwayException away) {
            onAway.accept(away);
            return Optional.empty();
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            LOG.error(
                    "Battle {} is not resumed, and its files are left for the next start: {}", id, failure.toString());
            return Optional.empty();
        }
    }

    private static Resumption read(Vault vault, String id) throws IOException {
        Summary stored = vault.summary(id).map(note -> note.as(Summary.class)).orElse(null);
        if (stored != null && (stored.idle() != null || stored.status().outcome() != null)) {
            return new Resumption(stored, null);
        }
        Summary.Label label = vault.label(id).as(Summary.Label.class);
        OpenBattle open = vault.revive(id, PooledCrew.ALL_CORES);
        return new Resumption(Summary.ofNew(id, label, open.plan().scenario()), open);
    }
}
