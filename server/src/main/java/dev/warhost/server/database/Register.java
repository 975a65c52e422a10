package dev.warhost.server.database;

import java.io.IOException;
import java.util.List;
import java.util.Set;

/**
 * The nodes and lots that the database knows of. Who is a member is for Pekko to say; this is how a member learns which lots
 * the others have left behind, and how a former member learns that it is none. Every method blocks.
 */
public final class Register {
    /** A node that has not answered a roll call for this long may be gone. */
    private static final String SILENT = "interval '5 seconds'";

    private static final String OCCUPIED = """
            (exists (select from pieces where start = 0 and part in ('plan', 'outcome') and battle between lots.id and lots.id || '~')
                or exists (select from documents where drawer = 'notices' and name between lots.id and lots.id || '~'))""";

    /** A lot that a member holds, or else one with battles or notices that somebody must take over. */
    public record Entry(Lot lot, boolean orphaned) {}

    private final Database database;
    private final int node;

    /** Gives this process a number that no other has. */
    public Register(Database database) throws IOException {
        this.database = database;
        node = database.query("insert into nodes default values returning number", row -> row.getInt(1))
                .get(0);
    }

    public int node() {
        return node;
    }

    /** Whether a cluster is at work on this database. */
    public boolean othersAreAlive() throws IOException {
        return database.query(
                        "select exists (select from nodes where number <> ? and seen > now() - " + SILENT + ")",
                        row -> row.getBoolean(1),
                        node)
                .get(0);
    }

    /** Returns false if this node has been struck off. */
    public boolean answerRollCall() throws IOException {
        return !database.query("update nodes set seen = now() where number = ? returning true", row -> true, node)
                .isEmpty();
    }

    public List<Entry> lots(Set<Integer> members) throws IOException {
        return database.query("""
                select id, not held from lots, lateral (select coalesce(holder = any (?), false) as held) holding
                where held or\s""" + OCCUPIED, row -> new Entry(new Lot(row.getString(1)), row.getBoolean(2)), (Object)
                numbers(members));
    }

    /** For nodes that the cluster has removed. They can claim no lot from then on, should they wake. */
    public void strikeOff(Set<Integer> removed) throws IOException {
        database.execute(
                "delete from nodes where number = any (?) and exists (select from nodes where number = ?)",
                numbers(removed),
                node);
    }

    /**
     * Strikes off the silent nodes that are not members, and dissolves the empty lots that no node holds. Those first get a
     * new epoch, which waits for a write that is under way, so that the last statement sees every battle that they will have.
     */
    public void tidy(Set<Integer> members) throws IOException {
        database.execute("""
                delete from nodes where number <> all (?) and exists (select from nodes where number = ?)
                    and coalesce(seen, started + interval '1 day') < now() - %1$s;
                update lots set holder = null, epoch = nextval('epochs')
                where holder <> all (array(select number from nodes)) and not %2$s;
                with dissolved as (delete from lots where holder is null and not %2$s returning id)
                delete from documents using dissolved where drawer = 'revoked' and name between id and id || '~'""".formatted(SILENT, OCCUPIED), numbers(members), node);
    }

    public void signOff() throws IOException {
        database.execute("delete from nodes where number = ?", node);
    }

    private static int[] numbers(Set<Integer> members) {
        return members.stream().mapToInt(Integer::intValue).toArray();
    }
}
