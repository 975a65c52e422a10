package dev.warhost.server.database;

import dev.warhost.server.storage.StoreAwayException;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * The lots that one node may write for. A claim gives a lot a new <em>epoch</em>, and every write names the epoch that its
 * node knows. So it takes no clock and no message to stop a former holder: its next write fails. Any thread may call it.
 */
public final class Claims {
    private static final String SUPERSEDED = "WH001";

    private final Database database;
    private final int node;
    private final Runnable onSuperseded;
    private final Map<Lot, Long> epochs = new ConcurrentHashMap<>();
    private final List<Consumer<Lot>> beforeHolding = new CopyOnWriteArrayList<>();

    /** @param onSuperseded hears that another node has claimed a lot from this one, or has struck this one off */
    public Claims(Database database, int node, Runnable onSuperseded) {
        this.database = database;
        this.node = node;
        this.onSuperseded = onSuperseded;
    }

    /** Returns whether it was taken from a node that had not handed it over. */
    public boolean claim(Lot lot) throws IOException {
        record Claimed(long epoch, boolean seized) {}
        List<Claimed> claimed =
                database.query("""
                with former as (select holder from lots where id = ?)
                insert into lots select ?, nextval('epochs'), number from nodes where number = ?
                on conflict (id) do update set epoch = excluded.epoch, holder = excluded.holder
                returning epoch, exists (select from former where former.holder <> lots.holder)""", row -> new Claimed(row.getLong(1), row.getBoolean(2)), lot.id(), lot.id(), node);
        if (claimed.isEmpty()) {
            onSuperseded.run();
            throw new IOException("this node has been replaced");
        }
        beforeHolding.forEach(listener -> listener.accept(lot));
        epochs.put(lot, claimed.get(0).epoch());
        return claimed.get(0).seized();
    }

    public boolean holds(Lot lot) {
        return epochs.containsKey(lot);
    }

    public void release(Lot lot) throws IOException {
        Long epoch = epochs.remove(lot);
        if (epoch != null) {
            database.execute(
                    "update lots set holder = null, epoch = nextval('epochs') where id = ? and epoch = ?",
                    lot.id(),
                    epoch);
        }
    }

    /** No write succeeds from now on. */
    public void forfeitAll() {
        epochs.clear();
    }

    /** The listener hears of each claim before anything can be written under it. */
    void onClaim(Consumer<Lot> listener) {
        beforeHolding.add(listener);
    }

    /** Runs statements that take effect only if this node still holds the lots of all these battles or documents. */
    void write(Collection<String> names, String sql, Object... values) throws IOException {
        List<Lot> lots = names.stream().map(Lot::of).distinct().toList();
        long[] known = new long[lots.size()];
        for (int index = 0; index < known.length; index++) {
            Long epoch = epochs.get(lots.get(index));
            if (epoch == null) {
                throw new IOException("this node no longer has the battle");
            }
            known[index] = epoch;
        }
        Object[] all = Arrays.copyOf(values, values.length + 2);
        all[values.length] = lots.stream().map(Lot::id).toArray(String[]::new);
        all[values.length + 1] = known;
        try {
            // The check comes last, so that no lock is held while a large value is still on its way.
            database.execute(sql + "; select require_epochs(?, ?)", all);
        } catch (StoreAwayException e) {
            if (e.getCause() instanceof SQLException refusal && SUPERSEDED.equals(refusal.getSQLState())) {
                onSuperseded.run();
                throw new IOException("another node has taken the battle over", e);
            }
            throw e;
        }
    }
}
