package dev.warhost.server.database;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives a class of tests a migrated {@link ScratchDatabase}, and empties it after each. Tag the class {@code postgres}. */
public final class Postgres implements BeforeAllCallback, AfterEachCallback, AfterAllCallback {
    public interface Preparation {
        void fill(ScratchDatabase empty) throws SQLException, IOException;
    }

    private final Preparation preparation;
    private final List<Line> lines = new ArrayList<>();
    private ScratchDatabase scratch;
    private Database database;

    public Postgres() {
        this(empty -> {});
    }

    /** The preparation comes before the migration. */
    public Postgres(Preparation preparation) {
        this.preparation = preparation;
    }

    @Override
    public void beforeAll(ExtensionContext context) throws SQLException, IOException {
        scratch = new ScratchDatabase();
        preparation.fill(scratch);
        database = Database.open(scratch.address);
    }

    @Override
    public void afterEach(ExtensionContext context) throws SQLException {
        for (Line line : lines) {
            line.connection.close();
        }
        lines.clear();
        run("""
                delete from nodes; delete from lots; delete from pieces;
                delete from documents; delete from creation_keys; delete from damaged""");
    }

    @Override
    public void afterAll(ExtensionContext context) throws SQLException {
        if (database != null) {
            database.close();
        }
        if (scratch != null) {
            scratch.close();
        }
    }

    public Database database() {
        return database;
    }

    /** It lasts until the end of the test. */
    public Line newLine() {
        try {
            lines.add(new Line(scratch.connect()));
            return lines.get(lines.size() - 1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** As an operator would: no epoch is asked for. */
    public void run(String sql, Object... values) {
        try {
            database.execute(sql, values);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The first column, as text. */
    public List<String> column(String sql, Object... values) {
        try {
            return database.query(sql, row -> row.getString(1), values);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What is in the table {@code damaged} under that name, joined. */
    public byte[] setAside(String name, String part) {
        String sql = "select encode(bytes, 'hex') from damaged where name = ? and part = ? order by start";
        return HexFormat.of().parseHex(String.join("", column(sql, name, part)));
    }
}
