package dev.warhost.server.hosting;

import dev.warhost.server.recovery.OpenBattle;
import dev.warhost.server.recovery.Vault;
import dev.warhost.server.storage.DamageException;
import java.io.IOException;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A stored battle, read as the server starts or takes it over.
 *
 * @param open null for one that is over, or that can stay out of memory
 */
record Resumption(Summary summary, @Nullable OpenBattle open) {

    /** Oldest first. A battle that cannot be read is left out, and unless it was damaged, told with the cause. */
    static List<Resumption> readAll(
            Vault vault, Collection<String> ids, Executor readers, BiConsumer<String, Throwable> onFailure) {
        List<CompletableFuture<Optional<Resumption>>> readings = ids.stream()
                .map(id -> CompletableFuture.supplyAsync(() -> tryToRead(vault, id, onFailure), readers))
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

    private static Optional<Resumption> tryToRead(Vault vault, String id, BiConsumer<String, Throwable> onFailure) {
        try {
            return Optional.of(read(vault, id));
        } catch (DamageException setAside) {
            return Optional.empty();
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            onFailure.accept(id, failure);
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
