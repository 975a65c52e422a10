package dev.warhost.server.database;

import java.io.IOException;
import java.util.Collection;

/**
 * Ties each {@code Idempotency-Key} to one lot at a time. Only that lot's node knows whether the battle exists, is being
 * built or came to nothing, so only it may tie the key anew. Every method blocks.
 */
public final class CreationKeys {
    private final Database database;

    public CreationKeys(Database database) {
        this.database = database;
    }

    /**
     * Returns the battle that the key now stands for, which is another if a request has taken it elsewhere.
     *
     * @param unused the lots in which the caller knows that no battle has the key
     */
    public String tie(String key, String battle, Collection<Lot> unused) throws IOException {
        return database.query(
                        """
                        insert into creation_keys as tied values (?, ?)
                        on conflict (key) do update set used = now(), battle = case
                            when left(tied.battle, ?) = any (?) then excluded.battle
                            when not exists (select from lots where id = left(tied.battle, ?)) then excluded.battle
                            else tied.battle end
                        returning battle""",
                        row -> row.getString(1),
                        key,
                        battle,
                        Lot.DIGITS,
                        unused.stream().map(Lot::id).toArray(String[]::new),
                        Lot.DIGITS)
                .get(0);
    }

    /** For a battle that was refused. */
    public void untie(String key, String battle) throws IOException {
        database.execute("delete from creation_keys where key = ? and battle = ?", key, battle);
    }

    /** Forgets the keys that have not been used for a day, and whose battles are gone. */
    public void forgetOld() throws IOException {
        database.execute("""
                delete from creation_keys tied where used < now() - interval '1 day'
                    and not exists (select from pieces where battle = tied.battle and part in ('plan', 'outcome'))""");
    }
}
